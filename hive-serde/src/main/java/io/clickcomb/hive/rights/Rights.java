package io.clickcomb.hive.rights;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveAuthzContext;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveOperationType;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HivePrivilegeObject;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HivePrivilegeObject.HivePrivObjectActionType;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HivePrivilegeObject.HivePrivilegeObjectType;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * What the connection's user may do. Hive checks only what a statement names, and the pack may act
 * with the server's own login. A denial is an IllegalArgumentException. Not part of the public
 * interface.
 */
public final class Rights {
  private static final String ENABLED = "hive.security.authorization.enabled";

  private final SessionState session;

  private Rights(SessionState session) {
    this.session = session;
  }

  /** Empty in a task, outside HiveServer2, and on a server that checks no rights. */
  public static Optional<Rights> ofCaller() {
    return Optional.ofNullable(SessionState.get())
        .filter(
            session -> session.isHiveServerQuery() && session.getConf().getBoolean(ENABLED, false))
        .map(Rights::new);
  }

  /** Whether rights are checked, and this job's tasks may have more of them than its user. */
  public static boolean tasksRunAsServer(Configuration job) {
    return job.getBoolean(ENABLED, false) && !job.getBoolean("hive.server2.enable.doAs", true);
  }

  public String user() {
    return session.getAuthenticator().getUserName();
  }

  public void toRead(Path path) {
    checkFile(
        "read " + path,
        HiveOperationType.LOAD,
        object(path, HivePrivObjectActionType.OTHER),
        emptyList());
  }

  /** To replace or delete the path, and all that is below it. */
  public void toReplace(Path path) {
    toWrite("write " + path, path);
  }

  /** To add to the directory, whoever owns the files that it has. */
  public void toWriteIn(Path directory) {
    toWrite("write in " + directory, new Path(directory, ".clickcomb-new"));
  }

  private void toWrite(String action, Path path) {
    checkFile(
        action,
        HiveOperationType.EXPORT,
        emptyList(),
        object(path, HivePrivObjectActionType.INSERT_OVERWRITE));
  }

  /**
   * The SQL-standard authorizer asks for a single right on a file only under QUERY. Ranger does so
   * only under LOAD or EXPORT. Each asks for more under the other's, so it is enough to pass one.
   */
  private void checkFile(
      String action,
      HiveOperationType forRanger,
      List<HivePrivilegeObject> inputs,
      List<HivePrivilegeObject> outputs) {
    try {
      check(action, HiveOperationType.QUERY, inputs, outputs);
    } catch (IllegalArgumentException denial) {
      try {
        check(action, forRanger, inputs, outputs);
      } catch (IllegalArgumentException again) {
        throw denial;
      }
    }
  }

  public void toRead(Table table) {
    check(
        "read " + table.getTableName(),
        HiveOperationType.QUERY,
        object(table, HivePrivObjectActionType.OTHER),
        emptyList());
  }

  /** To insert rows, and to delete them. */
  public void toOverwrite(Table table) {
    check(
        "overwrite " + table.getTableName(),
        HiveOperationType.QUERY,
        emptyList(),
        object(table, HivePrivObjectActionType.INSERT_OVERWRITE));
  }

  public void toDropPartitions(Table table) {
    List<HivePrivilegeObject> object = object(table, HivePrivObjectActionType.OTHER);
    check(
        "drop partitions of " + table.getTableName(),
        HiveOperationType.ALTERTABLE_DROPPARTS,
        object,
        object);
  }

  /** The right to ADD JAR, whose holder can already do all that the server can. */
  public void toActAsServer(String action) {
    List<HivePrivilegeObject> command =
        singletonList(HivePrivilegeObject.createHivePrivilegeObject(singletonList("JAR")));
    check(
        action + ", which takes the right to ADD JAR", HiveOperationType.ADD, command, emptyList());
  }

  private List<HivePrivilegeObject> object(Path path, HivePrivObjectActionType action) {
    Path full;
    try {
      full = path.getFileSystem(session.getConf()).makeQualified(path);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "cannot check the rights to " + path + ": " + e.getMessage());
    }
    HivePrivilegeObjectType type =
        "file".equals(full.toUri().getScheme())
            ? HivePrivilegeObjectType.LOCAL_URI
            : HivePrivilegeObjectType.DFS_URI;
    return singletonList(new HivePrivilegeObject(type, null, full.toString(), action));
  }

  /** A temporary table is its connection's own. Hive checked its location when it was made. */
  private static List<HivePrivilegeObject> object(Table table, HivePrivObjectActionType action) {
    return table.isTemporary()
        ? emptyList()
        : singletonList(
            new HivePrivilegeObject(
                HivePrivilegeObjectType.TABLE_OR_VIEW,
                table.getDbName(),
                table.getTableName(),
                action));
  }

  private void check(
      String action,
      HiveOperationType operation,
      List<HivePrivilegeObject> inputs,
      List<HivePrivilegeObject> outputs) {
    if (!session.isAuthorizationModeV2()) {
      throw new IllegalArgumentException(
          "this server's authorizer cannot tell whether you may "
              + action
              + ". Use SQL-standard authorization or Ranger.");
    }
    HiveAuthzContext.Builder context = new HiveAuthzContext.Builder();
    context.setUserIpAddress(session.getUserIpAddress());
    context.setForwardedAddresses(session.getForwardedAddresses());
    context.setCommandString("clickcomb: " + action);
    try {
      session.getAuthorizerV2().checkPrivileges(operation, inputs, outputs, context.build());
    } catch (HiveException e) {
      throw new IllegalArgumentException(user() + " may not " + action + ". " + e.getMessage());
    }
  }
}

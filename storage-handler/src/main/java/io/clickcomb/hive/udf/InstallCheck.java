package io.clickcomb.hive.udf;

import io.clickcomb.core.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Keeps install-permanent.hql from replacing another's function. Not part of the public interface.
 */
public final class InstallCheck extends CommandFunction {
  public InstallCheck() {
    super("clickcomb_install_check(names)", 1, 1);
  }

  @Override
  String run(SessionState connection, String[] arguments) throws IOException, HiveException {
    String database = connection.getCurrentDatabase();
    List<String> wanted = Arrays.asList(arguments[0].split(" ", -1));
    List<String> taken = new ArrayList<>();
    for (String name : Hive.get().getFunctions(database, "*")) {
      if (wanted.contains(name)
          && !Hive.get().getFunction(database, name).getClassName().startsWith("io.clickcomb.")) {
        taken.add(name);
      }
    }
    if (!taken.isEmpty()) {
      throw new IOException(
          "these functions of the database "
              + database
              + " are not clickcomb's, and would be replaced: "
              + Messages.list(taken)
              + ". Drop them, or install in another database.");
    }
    connection.getHiveVariables().put("checked_database", "`" + database + "`");
    return "Installing in " + database + ".";
  }
}

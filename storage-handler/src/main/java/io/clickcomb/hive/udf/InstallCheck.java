package io.clickcomb.hive.udf;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaStringObjectInspector;

import io.clickcomb.core.text.Messages;
import io.clickcomb.hive.model.Connection;
import io.clickcomb.hive.model.SparkConnection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/**
 * Keeps install-permanent.hql from replacing another's function. It passes for deterministic, so
 * that Spark runs it in the driver. Not part of the public interface.
 */
public final class InstallCheck extends RowFunction {
  private String names = "";

  public InstallCheck() {
    super("clickcomb_install_check(names)");
  }

  @Override
  ObjectInspector bind(Arguments arguments) throws UDFArgumentException {
    names = arguments.expect(1, 1).constant(0, "names", "sessions funnel", "");
    return javaStringObjectInspector;
  }

  private static Connection connection() {
    try {
      return new SparkConnection();
    } catch (IllegalArgumentException notOnSpark) {
      return Connection.of(SessionState.get());
    }
  }

  @Override
  String apply(DeferredObject[] row) throws HiveException {
    Connection connection = connection();
    Hive hive = connection.metastore();
    String database = connection.database();
    List<String> wanted = Arrays.asList(names.split(" ", -1));
    List<String> taken = new ArrayList<>();
    for (String name : hive.getFunctions(database, "*")) {
      if (wanted.contains(name)
          && !hive.getFunction(database, name).getClassName().startsWith("io.clickcomb.")) {
        taken.add(name);
      }
    }
    if (!taken.isEmpty()) {
      throw new IllegalArgumentException(
          "these functions of the database "
              + database
              + " are not clickcomb's, and would be replaced: "
              + Messages.list(taken)
              + ". Drop them, or install in another database.");
    }
    connection.set("checked_database", "`" + database + "`");
    return "Installing in " + database + ".";
  }
}

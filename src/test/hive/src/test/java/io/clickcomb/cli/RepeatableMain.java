package io.clickcomb.cli;

import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.workspace.Workspace;
import java.io.OutputStream;
import java.util.List;
import javax.jdo.PersistenceManagerFactory;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.HMSHandler;
import org.apache.hadoop.hive.metastore.PersistenceManagerProvider;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.logging.log4j.core.config.NullConfiguration;

/** {@link Main} for a process that goes on. It tidies what the engines leave to a process's end. */
public final class RepeatableMain {
  private RepeatableMain() {}

  public static int run(String[] args, OutputStream out, OutputStream err) throws Exception {
    Terminal.redirect(out, err);
    Workspace workspace = Workspace.open();
    boolean isHive = !args[0].equals("pig");
    try {
      if (isHive) {
        HiveState.prepare();
      }
      return Main.run(args, new Ending(workspace));
    } finally {
      try {
        if (isHive) {
          HiveState.forget();
        }
      } finally {
        workspace.close();
      }
    }
  }

  /** A class of its own, since Pig's class path has no metastore. */
  private static final class HiveState {
    static void prepare() throws ClassNotFoundException {
      // DriverManager has looked for drivers only in the tests' class loader.
      Class.forName("org.apache.derby.jdbc.EmbeddedDriver");
      // The log's appender holds the last command's file.
      Configurator.reconfigure(new NullConfiguration());
      Configurator.reconfigure();
      // LeanSettings takes these off Hadoop's list.
      defaultFiles().clear();
      List.of("core", "mapred", "yarn", "hdfs")
          .forEach(name -> Configuration.addDefaultResource(name + "-default.xml"));
    }

    private static List<?> defaultFiles() {
      try {
        return (List<?>) FieldUtils.readStaticField(Configuration.class, "defaultResources", true);
      } catch (IllegalAccessException e) {
        throw new LinkageError("defaultResources", e);
      }
    }

    static void forget() throws Exception {
      if (SessionState.get() != null) {
        SessionState.get().close();
      }
      if (FieldUtils.readStaticField(PersistenceManagerProvider.class, "pmf", true)
          instanceof PersistenceManagerFactory factory) {
        factory.close();
      }
      for (String field : List.of("pmf", "prop")) {
        FieldUtils.writeStaticField(PersistenceManagerProvider.class, field, null, true);
      }
      FieldUtils.writeStaticField(HMSHandler.class, "currentUrl", null, true);
    }
  }
}

package io.clickcomb.test.clusters;

import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A real HDFS, with the pack in /lib. */
final class Hadoop implements AutoCloseable {
  static final String HIVE_JAR = "hdfs:///lib/clickcomb-hive.jar";

  private final Path directory;
  private final Engine engine;
  private final Server server;

  /** The services are any of "yarn" and "kerberos". */
  Hadoop(Path directory, String javaHome, String... services) throws Exception {
    this.directory = directory;
    engine = Engine.of("hadoop", javaHome);
    ProcessBuilder command =
        engine.command(directory, "io.clickcomb.engines.MiniCluster", directory);
    command.command().addAll(List.of(services));
    server = Server.start(command).printed("the cluster is up");
    put("/lib", List.of(Engine.JARS.resolve("clickcomb-hive.jar")));
  }

  Path configuration() {
    return directory.resolve("conf");
  }

  /** Gives the command the user's Kerberos ticket, if there is a realm. */
  ProcessBuilder as(String user, ProcessBuilder command) {
    if (Files.exists(realm())) {
      command.environment().put("KRB5CCNAME", "FILE:" + directory.resolve(user + ".ticket"));
      command.environment().put("JAVA_TOOL_OPTIONS", "-Djava.security.krb5.conf=" + realm());
    }
    return command;
  }

  Path realm() {
    return directory.resolve("krb5.conf");
  }

  Path keytab() {
    return directory.resolve("services.keytab");
  }

  String secondHdfs() throws IOException {
    return Files.readString(directory.resolve("second-hdfs"));
  }

  Engine engine() {
    return engine;
  }

  /** Returns the directory's URI. */
  String put(String target, List<Path> files) throws IOException {
    shell("-mkdir", "-p", target);
    shell(Stream.of(List.of("-put"), files, List.of(target)).flatMap(List::stream).toArray());
    return "hdfs://" + target;
  }

  String shell(Object... words) throws IOException {
    Object[] all =
        Stream.concat(Stream.of("org.apache.hadoop.fs.FsShell"), Stream.of(words)).toArray();
    return Clickcomb.run(as("hdfs", engine.behind(configuration()).command(directory, all)))
        .succeeded()
        .out();
  }

  @Override
  public void close() throws IOException {
    // YARN leaves its containers running.
    server.killDescendants();
    server.close();
  }
}

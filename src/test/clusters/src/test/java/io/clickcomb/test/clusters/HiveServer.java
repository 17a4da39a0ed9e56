package io.clickcomb.test.clusters;

import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Server;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;

/** A real HiveServer2 on loopback, over an HDFS. */
final class HiveServer implements AutoCloseable {
  static final Map<String, Object> LOCAL_MAPREDUCE =
      Map.of(
          "hive.execution.engine",
          "mr",
          "mapreduce.framework.name",
          "local",
          "hive.exec.counters.pull.interval",
          50,
          "hive.exec.submitviachild",
          false,
          "hive.exec.submit.local.task.via.child",
          false);

  static Map<String, Object> tezOnYarn(Engine engine, String javaOptions) {
    return Map.of(
        "hive.execution.engine",
        "tez",
        "tez.am.tez-ui.webservice.enable",
        false,
        "tez.ignore.lib.uris",
        true,
        "tez.cluster.additional.classpath.prefix",
        engine.classPath(),
        "tez.am.resource.memory.mb",
        1024,
        "tez.am.launch.cmd-opts",
        "-XX:TieredStopAtLevel=1 " + javaOptions,
        "tez.task.launch.cmd-opts",
        "-XX:TieredStopAtLevel=1 " + javaOptions,
        "hive.tez.java.opts",
        "-Xmx800m",
        "hive.tez.container.size",
        1024);
  }

  private final int port = Server.freePort();
  private final Engine engine;
  private final Path directory;
  private final Server server;

  HiveServer(Engine engine, Path directory, Hadoop hadoop, Map<String, Object> execution)
      throws Exception {
    this.engine = engine;
    this.directory = directory;
    Properties settings = new Properties();
    settings.load(HiveServer.class.getResourceAsStream("/hiveserver.properties"));
    settings.putAll(execution);
    settings.put("hive.server2.thrift.port", port);
    settings.put("hive.server2.thrift.http.port", port);
    Path conf = Files.createDirectories(directory.resolve("hive-conf"));
    SiteFile.write(conf.resolve("hive-site.xml"), settings);
    server =
        Server.start(
            hadoop.as(
                "nobody",
                engine
                    .behind(hadoop.configuration())
                    .behind(conf)
                    .command(directory, "org.apache.hive.service.server.HiveServer2")));
    server.awaitOrShowOutput(this::isListening);
  }

  private boolean isListening() {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (IOException e) {
      return false;
    }
  }

  String url() {
    return "jdbc:hive2://127.0.0.1:" + port + "/default";
  }

  ProcessBuilder command(Object... words) {
    return Clickcomb.command(
        Stream.concat(Stream.of(words), Stream.of("--jdbc", url(), "--jar", Hadoop.HIVE_JAR))
            .toArray());
  }

  Clickcomb.Run run(Object... words) throws IOException {
    return Clickcomb.run(command(words));
  }

  /** Runs a script in the Beeline of this server's own version. */
  Clickcomb.Run beeline(String script, String... options) throws IOException {
    ProcessBuilder beeline =
        engine.command(
            directory,
            "-Duser.home=" + directory,
            "org.apache.hive.beeline.BeeLine",
            "-u",
            url(),
            "-n",
            "ann",
            "--hivevar",
            "jar=" + Hadoop.HIVE_JAR,
            "-f",
            Files.writeString(directory.resolve("beeline.hql"), script));
    Collections.addAll(beeline.command(), options);
    return Clickcomb.run(beeline);
  }

  @Override
  public void close() throws IOException {
    server.kill();
    server.close();
  }
}

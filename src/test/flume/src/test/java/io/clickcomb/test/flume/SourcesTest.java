package io.clickcomb.test.flume;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Json;
import io.clickcomb.testing.Server;
import java.io.IOException;
import java.io.StringReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.flume.clients.log4jappender.Log4jAppender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.spi.LoggingEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SuppressWarnings("try")
class SourcesTest {
  private final int port = Server.freePort();
  private final Agents agents;

  SourcesTest(@TempDir Path directory) {
    agents = new Agents(directory);
  }

  private Server start(String configuration) throws Exception {
    return agents.start(configuration, "agent", "port=" + port).ready();
  }

  private void send(String text) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      socket.getOutputStream().write(text.getBytes(UTF_8));
    }
  }

  @Test
  void taildirFollowsALogAcrossRotationAndAKill() throws Exception {
    Path log =
        Files.writeString(
            agents.directory().resolve("access.log"), Agents.LINE + "\n" + Agents.LINE + "\n");
    try (Server agent = agents.start("taildir", "agent", "log=" + log, "roll=0").ready()) {
      Server.await(() -> agents.lines("agent.*tmp").size() == 2);
      agent.kill();
    }
    Files.writeString(log, Agents.LINE + "\n", StandardOpenOption.APPEND);
    Files.move(log, log.resolveSibling("access.log.1"));
    Files.writeString(log, Agents.LINE.replace("31/Dec", "01/Dec") + "\n");
    try (Server agent = agents.start("taildir", "agent", "log=" + log).ready()) {
      assertThat(new HashSet<>(agents.awaitLines(4)))
          .map(line -> line.substring(0, 14))
          .containsExactlyInAnyOrder(
              "day=2024-01-01", "day=2024-01-01", "day=2024-01-01", "day=2023-12-02");
    }
  }

  @Test
  void taildirNeedsNoParameterForAnyPreset() throws Exception {
    Path logs = Files.createDirectory(agents.directory().resolve("logs"));
    List<String> presets =
        Files.readAllLines(Clickcomb.HOME.resolve("core/src/test/resources/presets.txt"));
    for (String line : presets) {
      String[] presetAndLine = line.split(" ", 2);
      Path log = Files.createTempFile(logs, presetAndLine[0], ".log");
      Files.writeString(log, presetAndLine[1] + "\n");
    }

    try (Server agent = agents.start("taildir", "agent", "log=" + logs + "/.*log").ready()) {
      assertThat(agents.awaitLines(presets.size()))
          .allMatch(line -> line.startsWith("day=2024-05-14 "));
    }

    Path filed = Files.createDirectory(agents.directory().resolve("filed"));
    for (String line : agents.finishedLines()) {
      Files.writeString(Files.createTempFile(filed, "line", ".log"), line.split(" ", 2)[1] + "\n");
    }
    assertThat(Clickcomb.run("parse", filed).rows())
        .hasSameSizeAs(presets)
        .allMatch(
            row ->
                row.path("path").asText().equals("/a")
                    && row.path("line").asText().matches(".*\\p{XDigit}{32}(\"})?"))
        .filteredOn(row -> row.path("line").asText().startsWith("{"))
        .allMatch(row -> row.path("extra").asText().matches("\\p{XDigit}{32}"));
  }

  @ParameterizedTest
  @CsvSource({"client", "journal", "profiles"})
  void aSpoolLeavesCompressedFilesAlone(String configuration) throws IOException {
    Properties settings = new Properties();
    settings.load(new StringReader(Files.readString(Agents.file(configuration))));
    String ignored = settings.getProperty(configuration + ".sources.in.ignorePattern", "");
    assertThat(List.of("a.gz", "a.GZ", "a.bz2", "a.xz", "a.zst", "a.lz4", "a.zip", "a.tmp"))
        .allMatch(name -> name.matches(ignored));
    assertThat(List.of("access.log", "access.log.1", "quiz"))
        .noneMatch(name -> name.matches(ignored));
  }

  @Test
  void syslog() throws Exception {
    try (Server agent = start("syslog")) {
      send("<190>May 14 09:15:42 web1 nginx: " + Agents.LINE + "\n");
      assertThat(agents.awaitLines(1)).containsExactly("day=2024-01-01 " + Agents.LINE);
    }
  }

  @Test
  void jsonOverHttp() throws Exception {
    try (Server agent = start("http")) {
      String events =
          Json.of(List.of(Map.of("body", "{\"time\":1498525680.023}"), Map.of("body", "no time")))
              .toString();
      HttpRequest post =
          HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port))
              .POST(HttpRequest.BodyPublishers.ofString(events))
              .build();
      assertThat(
              HttpClient.newHttpClient()
                  .send(post, HttpResponse.BodyHandlers.discarding())
                  .statusCode())
          .isEqualTo(200);
      assertThat(agents.awaitLines(2))
          .contains("day=2017-06-27 {\"time\":1498525680.023}")
          .anyMatch(line -> line.endsWith(" no time"));
    }
  }

  @Test
  void log4j() throws Exception {
    try (Server agent = start("log4j")) {
      Log4jAppender appender = new Log4jAppender("127.0.0.1", port);
      appender.setLayout(new PatternLayout("%d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX} %p %c %m"));
      appender.activateOptions();
      appender.append(
          new LoggingEvent("", Logger.getLogger("shop"), 1498525680023L, Level.INFO, "sold", null));
      appender.close();
      assertThat(agents.awaitLines(1))
          .singleElement()
          .asString()
          .startsWith("day=2017-06-27")
          .endsWith("INFO shop sold");
    }
  }

  @Test
  void netcat() throws Exception {
    try (Server agent = start("netcat")) {
      send("to be\n");
      Server.await(
          () ->
              agents.output().toFile().exists()
                  && Stream.of(agents.output().toFile().listFiles())
                      .anyMatch(file -> file.length() > 0));
    }
    assertThat(agents.output().toFile().listFiles())
        .singleElement()
        .satisfies(file -> assertThat(file).hasContent("to be\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "time.field | time.feild | unknown setting \"feild\"",
        "EventTimeInterceptor | EventTime | no class io.clickcomb.flume.EventTime",
        "sys:field:-time | sys:field | Add -p field=VALUE",
        "files.channel = disk | files.channel = tape | files",
        "DataStream | SequenceFile | hdfs.fileType"
      })
  void aWrongSettingStopsTheAgent(String right, String wrong, String words) throws IOException {
    Path file =
        Files.writeString(
            agents.directory().resolve("wrong.conf"),
            "\uFEFF"
                + Files.readString(Agents.file("http"))
                    .replace(right, wrong)
                    .replace("\n", "\r\n"));
    Clickcomb.run(
            "flume",
            file,
            "--agent",
            "http",
            "-p",
            "state=" + agents.directory(),
            "-p",
            "output=" + agents.output(),
            "-p",
            "port=" + port)
        .failed(1, words);
  }

  @Test
  void aTakenPortStopsTheAgent() throws IOException {
    try (ServerSocket taken = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      Clickcomb.run(
              "flume",
              Agents.file("log4j"),
              "-p",
              "state=" + agents.directory(),
              "-p",
              "output=" + agents.output(),
              "-p",
              "port=" + port)
          .failed(1, "Address already in use");
    }
  }
}

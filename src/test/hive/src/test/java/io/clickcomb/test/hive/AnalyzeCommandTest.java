package io.clickcomb.test.hive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Json;
import io.clickcomb.testing.KnownData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalyzeCommandTest {
  private static final String LINE =
      "192.0.2.1 - - [14/May/2024:09:15:42 +0000] \"GET / HTTP/1.1\" 200 5\n";
  @TempDir Path directory;

  @Test
  void givesTheSitesFiguresInAnyZoneAndLocale() throws IOException {
    ProcessBuilder command =
        Clickcomb.command(
            "analyze",
            "--json",
            KnownData.BY_ADDRESS,
            KnownData.DISTINCT,
            KnownData.site().files().get(0),
            KnownData.site().files().get(1));
    command
        .environment()
        .putAll(
            Map.of(
                "TZ",
                "Asia/Kathmandu",
                "LC_ALL",
                "tr_TR.UTF-8",
                "JAVA_TOOL_OPTIONS",
                "-Duser.language=tr"));
    Json.assertHas(Clickcomb.run(command).json(), KnownData.site().figures());
  }

  @Test
  void readsAwkwardPathsFromAnyDirectoryAndLeavesThemAlone() throws IOException {
    KnownData.Log known = KnownData.common();
    Path original = known.files().get(0);
    String name = "my logs, 'a' \"b\" [c] {d}/_x:y*%20é.log";
    Files.createDirectory(directory.resolve(name).getParent());
    Path log = Files.copy(original, directory.resolve(name));
    Clickcomb.Run run =
        Clickcomb.run(
            Clickcomb.command("analyze", "--json", KnownData.BY_ADDRESS, KnownData.DISTINCT, name)
                .directory(directory.toFile()));
    Json.assertHas(run.json(), known.figures());
    assertThat(run.err()).isEmpty();
    assertThat(log).hasSameBinaryContentAs(original);
    assertThat(log.getParent().toFile().list()).hasSize(1);
    assertThat(directory.toFile().list()).hasSize(1);
  }

  @Test
  void countsAndPlacesBadLines() throws IOException {
    Path log = Files.writeString(directory.resolve("a.log"), LINE + LINE + "rotated \033[2J\n");
    String report = Command.run("analyze", log).succeeded().out();
    assertThat(report)
        .containsPattern("malformed +1\n")
        .containsPattern("requests +2\n")
        .contains("a.log", "expected")
        .doesNotContain("rotated", "\033");
  }

  @Test
  void flagsChooseVisitorsAndRequests() throws IOException {
    Path log =
        Files.writeString(
            directory.resolve("a.log"),
            """
        1715678142 10.0.0.1 "192.0.2.1" /a "Firefox/125.0" u1
        1715678143 10.0.0.2 "192.0.2.1" /a.png "Firefox/125.0" u1
        1715678144 10.0.0.2 "192.0.2.1" /a "Safari/17" u1
        1715678145 10.0.0.2 "192.0.2.2" /a "Safari/17" -
        1715678146 10.0.0.1 "192.0.2.3" /a "Googlebot/2.1" u2
        """);
    String format =
        "--format=$msec $remote_addr \"$http_x_forwarded_for\" $request_uri \"$http_user_agent\" $cookie_uid";
    Json.assertHas(
        Command.run(
                "analyze",
                "--json",
                format,
                "--visitor=IP+agent",
                "--trusted-proxies=10.0.0.0/8",
                "--pages-only",
                "--no-bots",
                log)
            .json(),
        Json.of(Map.of("requests", 5, "uncounted", 2, "visitors", 3, "bounce_rate_percent", 100)));
    Json.assertHas(
        Command.run("analyze", "--json", format, "--visitor=cookie_uid", log).json(),
        Json.of(Map.of("visitors", 3, "uncounted", 0)));
    Command.run("analyze", "--visitor=uid", Files.writeString(directory.resolve("b.log"), LINE))
        .failed(2, "--visitor", "user_agent");
    Command.run("analyze", "--trusted-proxies=10/8", log).failed(2, "10.0.0.0/8");
  }

  @Test
  void eachUselessFileGetsOneMessage() throws IOException {
    Command.run("analyze", directory.resolve("gone.log")).failed(1, "gone.log", "no such file");
    Command.run("analyze", Files.createFile(directory.resolve("empty.log")))
        .failed(1, "empty.log is empty");
    Command.run("analyze", Files.writeString(directory.resolve("text.gz"), LINE))
        .failed(1, "text.gz", "damaged");
    Command.run("analyze", Files.writeString(directory.resolve("other.log"), "hello world\n"))
        .failed(1, "First line: hello world", "Reason:", "--format");
    Command.run(
            "analyze",
            "--format=combined",
            Files.writeString(directory.resolve("vhost.log"), "example.com:80 " + LINE))
        .failed(1, "--format vhost_combined");
    Command.run("analyze", "--gap", "30").failed(2, "--gap", "30m");
  }

  @Test
  void aGzipDamagedHalfwayIsNamed() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(Command.run("sample").out().getBytes(UTF_8));
    }
    Path log =
        Files.write(
            directory.resolve("half.log.gz"), Arrays.copyOf(bytes.toByteArray(), bytes.size() / 2));
    Command.run("analyze", log).failed(1, "half.log.gz", "damaged");
  }

  @Test
  void theSampleIsRepeatableAndParses() throws IOException {
    String sample = Command.run("sample", "--lines", 500, "--seed", 7).out();
    assertThat(Command.run("sample", "--lines", 500, "--seed", 7).out()).isEqualTo(sample);
    assertThat(Command.run("parse", Files.writeString(directory.resolve("s"), sample)).rows())
        .hasSize(500)
        .allMatch(row -> row.get("error").isNull());
  }
}

package io.clickcomb.test.hive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Json;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens a page in Chromium, at a given width, and tells what it shows. */
final class Browser {
  private Browser() {}

  /** The keys are those of browser.html. */
  static JsonNode look(Path page, int width) throws IOException {
    assumeTrue(Files.isExecutable(Path.of("/usr/bin/chromium")), "Chromium is not installed");
    Path frame = Path.of("src/test/resources/browser.html").toAbsolutePath();
    String dom =
        Clickcomb.run(
                new ProcessBuilder(
                    "/usr/bin/chromium",
                    "--headless",
                    "--no-sandbox",
                    "--allow-file-access-from-files",
                    "--disable-background-networking",
                    "--host-resolver-rules=MAP * ~NOTFOUND",
                    "--user-data-dir=" + page.resolveSibling("profile"),
                    "--dump-dom",
                    frame.toUri() + "?width=" + width + "&page=" + page.toUri()))
            .succeeded()
            .out();
    return Json.read(
        URLDecoder.decode(dom.replaceFirst("(?s).*<output>(.*)</output>.*", "$1"), UTF_8));
  }
}

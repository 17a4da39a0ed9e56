package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.clickcomb.testing.Json;
import io.clickcomb.testing.Server;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A page in Chromium, which gets real keys and pointer moves through its debugging protocol. */
final class Browser implements AutoCloseable {
  private static final Map<String, Integer> KEY_CODES =
      Map.of("Tab", 9, "Enter", 13, "ArrowRight", 39);

  private final Server chromium;
  private final WebSocket socket;
  private final BlockingQueue<JsonNode> messages = new LinkedBlockingQueue<>();
  private int lastId;

  Browser(Path page, int width) throws Exception {
    assumeTrue(Files.isExecutable(Path.of("/usr/bin/chromium")), "Chromium is not installed");
    Path home = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "chromium");
    chromium =
        Server.start(
            new ProcessBuilder(
                "/usr/bin/chromium",
                "--headless",
                "--no-sandbox",
                "--disable-background-networking",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--remote-debugging-port=0",
                "--user-data-dir=" + home,
                "about:blank"));
    try {
      socket = connect();
      resize(width);
      send("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
      send("Page.navigate", Map.of("url", page.toUri().toString()));
      await("location.protocol === 'file:'");
    } catch (Exception | AssertionError e) {
      chromium.close();
      throw e;
    }
  }

  private WebSocket connect() throws Exception {
    chromium.printed("/devtools/browser/");
    String address = chromium.output().replaceFirst("(?s).*ws://(127[.\\d:]+).*", "$1");
    URI list = URI.create("http://" + address + "/json/list");
    Server.await(() -> pageIn(list).isPresent());
    StringBuilder text = new StringBuilder();
    return HttpClient.newHttpClient()
        .newWebSocketBuilder()
        .buildAsync(
            URI.create(pageIn(list).orElseThrow()),
            new WebSocket.Listener() {
              @Override
              public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean isLast) {
                text.append(part);
                if (isLast) {
                  messages.add(Json.read(text.toString()));
                  text.setLength(0);
                }
                return WebSocket.Listener.super.onText(from, part, isLast);
              }
            })
        .join();
  }

  private static Optional<String> pageIn(URI list) throws IOException {
    return new ObjectMapper()
        .readTree(list.toURL().openStream()).findParents("type").stream()
            .filter(target -> target.get("type").asText().equals("page"))
            .map(target -> target.get("webSocketDebuggerUrl").asText())
            .findFirst();
  }

  private JsonNode send(String method, Map<String, ?> parameters) throws InterruptedException {
    socket
        .sendText(
            Json.of(Map.of("id", ++lastId, "method", method, "params", parameters)).toString(),
            true)
        .join();
    while (true) {
      JsonNode message = messages.poll(1, TimeUnit.MINUTES);
      assertThat(message).as(method).isNotNull();
      if (message.path("id").asInt() == lastId) {
        return message;
      }
    }
  }

  private JsonNode tryToAsk(String script) throws InterruptedException {
    return send("Runtime.evaluate", Map.of("expression", script, "returnByValue", true));
  }

  JsonNode ask(String script) throws InterruptedException {
    JsonNode answer = tryToAsk(script);
    assertThat(answer.has("error") || answer.get("result").has("exceptionDetails"))
        .as("%s", answer)
        .isFalse();
    return answer.at("/result/result/value");
  }

  /** The page may load itself again meanwhile. */
  void await(String condition) throws Exception {
    Server.await(
        () ->
            tryToAsk("document.readyState === 'complete' && !!(" + condition + ")")
                .at("/result/result/value")
                .asBoolean());
  }

  /** The keys are those of look.js. */
  JsonNode look() throws Exception {
    return ask(Files.readString(Path.of("src/test/resources/look.js")));
  }

  List<String> rowsOf(String section) throws Exception {
    List<String> rows = new ArrayList<>();
    look().get("sections").get(section).forEach(row -> rows.add(row.asText()));
    return rows;
  }

  static String element(String selector) {
    return "document.querySelector(" + Json.of(selector) + ")";
  }

  String textOf(String selector) throws InterruptedException {
    return ask(element(selector) + ".innerText").asText();
  }

  void focus(String selector) throws InterruptedException {
    ask(element(selector) + ".focus()");
  }

  void press(String key) throws InterruptedException {
    for (String type : List.of("keyDown", "keyUp")) {
      send(
          "Input.dispatchKeyEvent",
          Map.of(
              "type",
              type,
              "key",
              key,
              "windowsVirtualKeyCode",
              KEY_CODES.get(key),
              "text",
              key.equals("Enter") ? "\r" : ""));
    }
  }

  void type(String text) throws InterruptedException {
    send("Input.insertText", Map.of("text", text));
  }

  void pointAt(String selector) throws InterruptedException {
    ask(element(selector) + ".scrollIntoView({block: 'nearest'})");
    JsonNode box = ask(element(selector) + ".getBoundingClientRect().toJSON()");
    send(
        "Input.dispatchMouseEvent",
        Map.of(
            "type",
            "mouseMoved",
            "x",
            box.get("x").asDouble() + box.get("width").asDouble() / 2,
            "y",
            box.get("y").asDouble() + box.get("height").asDouble() / 2));
  }

  void resize(int width) throws InterruptedException {
    send(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
  }

  /** As wide as a sheet of A4 within its margins. */
  void showAsPrinted() throws InterruptedException {
    resize(700);
    send("Emulation.setEmulatedMedia", Map.of("media", "print"));
  }

  @Override
  public void close() throws IOException {
    socket.abort();
    chromium.close();
  }
}

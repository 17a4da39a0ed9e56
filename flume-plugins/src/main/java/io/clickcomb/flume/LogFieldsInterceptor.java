package io.clickcomb.flume;

import static java.util.stream.Collectors.toSet;

import io.clickcomb.core.log.LogColumn;
import io.clickcomb.core.log.LogFormat;
import io.clickcomb.core.text.Messages;
import io.clickcomb.core.web.BotKind;
import io.clickcomb.core.web.Bots;
import io.clickcomb.core.web.TrafficSources;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.codec.binary.Hex;
import org.apache.flume.Event;
import org.jspecify.annotations.Nullable;

/** Copies columns of an access log line into headers, and can mask the visitor's address. */
public final class LogFieldsInterceptor extends KeepingInterceptor {
  private final boolean mask;
  private final String prefix;
  private final ThreadLocal<Columns> columns;

  /** One thread's parser. */
  private static final class Columns {
    final BodyParser parser;
    final Map<String, Supplier<@Nullable Object>> copied = new LinkedHashMap<>();
    final List<LogColumn> addresses;

    Columns(LogFormat format, String names, String ownHosts) {
      parser = new BodyParser(format);
      for (String name : names.toLowerCase(Locale.ROOT).split("[\\s,]+", -1)) {
        if (!name.isEmpty()) {
          copied.put(
              name,
              name.equals("bot_kind")
                  ? botKind()
                  : name.equals("channel") ? channel(ownHosts) : parser.column(name)::value);
        }
      }
      addresses = Arrays.asList(parser.column("ip"), parser.column("forwarded_for"));
    }

    private Supplier<@Nullable Object> botKind() {
      LogColumn agent = parser.column("user_agent");
      return () -> {
        BotKind kind = agent.load() ? Bots.kindOf(agent.text().toString()) : null;
        return kind == null ? null : kind.label();
      };
    }

    private Supplier<@Nullable Object> channel(String ownHosts) {
      LogColumn url = parser.column("url");
      LogColumn referrer = parser.column("referrer");
      LogColumn host = parser.column("host");
      return () ->
          url.load()
              ? TrafficSources.builtIn()
                  .describe(
                      url.text().toString(),
                      (String) referrer.value(),
                      ownHosts + " " + Objects.toString(host.value(), ""))
                  .get(0)
              : null;
    }
  }

  @SuppressWarnings("ThreadLocalUsage") // Each interceptor has a format of its own.
  private LogFieldsInterceptor(Settings settings) {
    mask = settings.flag("maskIp");
    prefix = settings.get("prefix", String::valueOf, "");
    if (!mask && !settings.has("fields")) {
      throw settings.wrong("give fields, such as \"status host\", or maskIp = true.");
    }
    LogFormat format = settings.format();
    String ownHosts = settings.get("ownHosts", String::valueOf, "");
    // Built once here, so that a bad field fails at the start and not at the first event.
    settings.get(
        "fields", text -> new Columns(format, text, ownHosts).copied, Collections.emptyMap());
    String names = settings.get("fields", String::valueOf, "");
    columns = ThreadLocal.withInitial(() -> new Columns(format, names, ownHosts));
  }

  @Override
  void change(Event event, byte[] body, Map<String, String> headers) {
    Columns line = columns.get();
    boolean good = line.parser.explainedBy(headers).parse(body);
    if (mask) {
      // In a bad line, any address may be the visitor's.
      event.setBody(AddressMask.apply(body, good ? addresses(line)::contains : address -> true));
      line.parser.parse(event.getBody());
    }
    for (Map.Entry<String, Supplier<@Nullable Object>> column : line.copied.entrySet()) {
      Object value = column.getValue().get();
      if (value != null) {
        headers.put(
            prefix + column.getKey(),
            value instanceof byte[]
                ? Hex.encodeHexString((byte[]) value)
                : Messages.printable(value.toString()));
      }
    }
  }

  private static Set<String> addresses(Columns line) {
    return line.addresses.stream()
        .flatMap(column -> AddressMask.candidates(Objects.toString(column.value(), "")).stream())
        .collect(toSet());
  }

  /** The class that an agent's configuration gives as the interceptor's {@code type}. */
  public static final class Builder extends Maker {
    public Builder() {
      super(
          "LogFieldsInterceptor",
          LogFieldsInterceptor::new,
          "format",
          "envelope",
          "timezone",
          "fields",
          "prefix",
          "ownHosts",
          "maskIp");
    }
  }
}

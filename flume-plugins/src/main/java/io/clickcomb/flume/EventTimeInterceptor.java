package io.clickcomb.flume;

import io.clickcomb.core.log.LogFormat;
import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.option.Durations;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.flume.Event;
import org.jspecify.annotations.Nullable;

/**
 * Sets the {@code timestamp} header from the body. An event whose time cannot be read gets its
 * arrival time, {@code timestamp.error=true} and {@code timestamp.error.reason}.
 */
public final class EventTimeInterceptor extends KeepingInterceptor {
  private static final String ERROR = "timestamp.error";
  private static final String REASON = "timestamp.error.reason";

  private interface TimeSource {
    long read(byte[] body, Map<String, String> headers) throws Unreadable;
  }

  private final TimeSource source;
  private final boolean readsLogs;
  private final long maxFuture;
  private final long maxPast;

  private EventTimeInterceptor(Settings settings) {
    if (Stream.of("format", "field", "regex").filter(settings::has).count() != 1) {
      throw settings.wrong(
          "give exactly one of format (an access log), field (a JSON path) and regex (with one group).");
    }
    readsLogs = settings.has("format");
    source = readsLogs ? fromLog(settings) : fromText(settings);
    maxFuture = settings.get("maxFuture", text -> Durations.parse(text).toMillis(), Long.MAX_VALUE);
    maxPast = settings.get("maxPast", text -> Durations.parse(text).toMillis(), Long.MAX_VALUE);
  }

  private static TimeSource fromLog(Settings settings) {
    if (settings.has("pattern")) {
      throw settings.wrong("pattern goes with field or regex. A format has its own.");
    }
    LogFormat format = settings.format();
    ThreadLocal<BodyParser> parsers = ThreadLocal.withInitial(() -> new BodyParser(format));
    return (body, headers) -> parsers.get().explainedBy(headers).time(body);
  }

  private static TimeSource fromText(Settings settings) {
    ZoneId zone = settings.zone();
    TimeFormat time =
        settings.get("pattern", text -> TimeFormat.of(text, zone), TimeFormat.any(zone));
    if (settings.has("field")) {
      JsonField field = settings.required("field", JsonField::new);
      return (body, headers) -> time.toMillis(field.read(body));
    }
    RegexGroup group = settings.required("regex", RegexGroup::new);
    return (body, headers) -> time.toMillis(group.read(body));
  }

  @Override
  void change(Event event, byte[] body, Map<String, String> headers) {
    try {
      headers.put("timestamp", Long.toString(withinBounds(source.read(body, headers))));
      if (headers.remove(ERROR) != null) {
        headers.remove(REASON);
      }
    } catch (Unreadable e) {
      headers.put("timestamp", Long.toString(System.currentTimeMillis()));
      headers.put(ERROR, "true");
      headers.put(REASON, e.getMessage());
    }
  }

  /** A log's comments and blank lines have no time, and go with the next line that has one. */
  @Override
  public List<Event> intercept(List<Event> events) {
    super.intercept(events);
    String next = null;
    for (ListIterator<Event> each = events.listIterator(events.size());
        readsLogs && each.hasPrevious(); ) {
      Event event = each.previous();
      Map<String, String> headers = event.getHeaders();
      if (!headers.containsKey(ERROR)) {
        next = headers.get("timestamp");
      } else if (next != null && isCommentOrBlank(event.getBody())) {
        headers.put("timestamp", next);
        headers.keySet().removeAll(Arrays.asList(ERROR, REASON));
      }
    }
    return events;
  }

  private static boolean isCommentOrBlank(byte @Nullable [] body) {
    return body == null || !new LogLine().set(body, 0, body.length).isData();
  }

  private long withinBounds(long millis) throws Unreadable {
    if (maxFuture == Long.MAX_VALUE && maxPast == Long.MAX_VALUE) {
      return millis;
    }
    long ahead = millis - System.currentTimeMillis();
    if (ahead > maxFuture || -ahead > maxPast) {
      throw new Unreadable(
          Instant.ofEpochMilli(millis) + " is beyond " + (ahead > 0 ? "maxFuture" : "maxPast"));
    }
    return millis;
  }

  /** The class that an agent's configuration gives as the interceptor's {@code type}. */
  public static final class Builder extends Maker {
    public Builder() {
      super(
          "EventTimeInterceptor",
          EventTimeInterceptor::new,
          "format",
          "envelope",
          "field",
          "regex",
          "pattern",
          "timezone",
          "maxFuture",
          "maxPast");
    }
  }
}

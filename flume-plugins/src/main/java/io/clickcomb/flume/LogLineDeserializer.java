package io.clickcomb.flume;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.option.Options;
import io.clickcomb.core.text.Ascii;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.flume.Context;
import org.apache.flume.Event;
import org.apache.flume.event.EventBuilder;
import org.apache.flume.serialization.EventDeserializer;
import org.apache.flume.serialization.ResettableInputStream;
import org.jspecify.annotations.Nullable;

/** Makes an event of each line's bytes, with its offset in the header {@code byteoffset}. */
public final class LogLineDeserializer implements EventDeserializer {
  private static final int DEFAULT_LIMIT = 8 << 20;
  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

  private final ResettableInputStream in;
  private final int limit;
  private final byte[] buffer = new byte[1 << 14];
  private final LogLine current = new LogLine();
  private boolean begun;
  private int at;
  private int end;

  private LogLineDeserializer(ResettableInputStream in, int limit) {
    this.in = in;
    this.limit = limit;
  }

  @Override
  public @Nullable Event readEvent() throws IOException {
    if (!begun) {
      begun = true;
      recallHeader();
    }
    long offset = position();
    ByteArrayOutputStream line = new ByteArrayOutputStream(256);
    while (hasMore()) {
      int from = at;
      int stop = Math.min(end, from + limit - line.size());
      while (at < stop && buffer[at] != '\n') {
        at++;
      }
      line.write(buffer, from, at - from);
      if (at < end) {
        boolean endsLine = buffer[at] == '\n';
        at += endsLine ? 1 : 0;
        return event(line.toByteArray(), offset, endsLine);
      }
    }
    return line.size() == 0 ? null : event(line.toByteArray(), offset, true);
  }

  /**
   * After a restart in a file that starts with comments, the header stands among the lines sent.
   */
  private void recallHeader() throws IOException {
    long sent = position();
    if (sent > 0) {
      in.seek(0);
      boolean comments = readEvent() != null && current.isComment();
      while (comments && position() < sent) {
        comments = readEvent() != null;
      }
      in.seek(sent);
      at = end;
    }
  }

  private boolean hasMore() throws IOException {
    if (at == end) {
      at = 0;
      end = Math.max(0, in.read(buffer, 0, buffer.length));
    }
    return at < end;
  }

  private Event event(byte[] line, long offset, boolean endsLine) {
    int from =
        offset == 0 && Ascii.startsWith(line, 0, line.length, BYTE_ORDER_MARK)
            ? BYTE_ORDER_MARK.length
            : 0;
    int to =
        line.length - (endsLine && line.length > from && line[line.length - 1] == '\r' ? 1 : 0);
    Event event = EventBuilder.withBody(Arrays.copyOfRange(line, from, to));
    event.getHeaders().put("byteoffset", Long.toString(offset));
    current.set(line, from, to).noteHeader();
    if (current.header() != null) {
      event.getHeaders().put(LogLineSerializer.FIELDS, current.header());
    }
    if (!endsLine) {
      event.getHeaders().put("continues", "true");
    }
    return event;
  }

  @Override
  public List<Event> readEvents(int most) throws IOException {
    List<Event> events = new ArrayList<>();
    Event event;
    // A batch of the longest lines would not fit in an agent's heap.
    long last = position() + DEFAULT_LIMIT;
    while (events.size() < most && position() < last && (event = readEvent()) != null) {
      events.add(event);
    }
    return events;
  }

  private long position() throws IOException {
    return in.tell() - (end - at);
  }

  @Override
  public void mark() throws IOException {
    in.seek(position());
    at = end;
    in.mark();
  }

  @Override
  public void reset() throws IOException {
    at = end;
    in.reset();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  /** The class that an agent's configuration gives as the source's {@code deserializer}. */
  public static final class Builder implements EventDeserializer.Builder {
    @Override
    public EventDeserializer build(Context context, ResettableInputStream in) {
      Settings settings = new Settings("LogLineDeserializer", context, "maxLineLength");
      return new LogLineDeserializer(
          in, settings.get("maxLineLength", text -> Options.count(text, 256 << 20), DEFAULT_LIMIT));
    }
  }
}

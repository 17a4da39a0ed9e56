package io.clickcomb.core.log;

import static io.clickcomb.core.log.StandardColumn.DURATION_US;
import static io.clickcomb.core.log.StandardColumn.FORWARDED_FOR;

import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.text.ByteRange;
import io.clickcomb.core.text.ByteSearch;
import io.clickcomb.core.time.TimeParts;
import java.net.URL;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.codec.digest.MurmurHash3;
import org.jspecify.annotations.Nullable;

/** A standard column, taken from the best field that the line has for it. */
final class StandardValue extends LogColumn {
  private static final ByteRange DASH = ByteRange.of("-");

  private final StandardColumn column;
  private final boolean describesLine;
  private final FormatParser parser;
  private final Fields fields;
  private final RequestParts request;
  private final List<Field> sources;
  private final List<Field> hosts;
  private final List<Field> addresses;
  private final List<Field> forwarded;
  private final ByteSearch search = new ByteSearch();
  private final List<Field> durationParts = new ArrayList<>();
  private final ByteBuffer hash = ByteBuffer.allocate(16);

  StandardValue(StandardColumn column, FormatParser parser, Fields fields, RequestParts request) {
    super(column.columnName(), column.type);
    this.column = column;
    this.describesLine = column.compareTo(StandardColumn.FILE) >= 0;
    this.parser = parser;
    this.fields = fields;
    this.request = request;
    this.sources =
        fields.sources(
            column == StandardColumn.LOGGED_AGENT
                ? StandardColumn.USER_AGENT
                : column == StandardColumn.LOGGED_REFERRER ? StandardColumn.REFERRER : column);
    this.hosts = fields.sources(StandardColumn.HOST);
    this.addresses = fields.sources(StandardColumn.IP);
    this.forwarded = fields.sources(StandardColumn.FORWARDED_FOR);
    for (Field part : fields.all()) {
      if (part.variable.syntax == Syntax.PART_OF_SECONDS) {
        durationParts.add(part);
      }
    }
  }

  @Override
  public boolean isStandard() {
    return true;
  }

  @Override
  public boolean load() {
    return describesLine ? loadOfLine() : parser.isGood() && loadParsed();
  }

  private boolean loadOfLine() {
    LogLine line = parser.line();
    switch (column) {
      case LINE:
        return setRaw(line.text());
      case FILE:
        return setRaw(line.file());
      case FILE_OFFSET:
        return setNumber(line.offset());
      case FLUME_ID:
        return EventIds.find(line.text(), text);
      case LINE_HASH:
        return loadHash(line.text());
      default:
        String error = parser.error();
        return error != null && setRaw(ByteRange.of(error));
    }
  }

  private boolean loadParsed() {
    switch (column) {
      case TS:
      case EPOCH_MS:
        number = parser.epochMillis();
        return number != TimeParts.INCOMPLETE;
      case STATUS:
      case BYTES:
        return loadNumber();
      case DURATION_US:
        return loadNumber() || loadDurationParts();
      case IP:
        return (loadText()
                || (!Fields.anyOnLine(addresses) && loadText(forwarded) && text.length() > 0))
            && keepFirstEntry()
            && Endpoints.dropPort(text);
      case LOGGED_IP:
        return loadText(addresses) && firstComma() < 0 && Endpoints.dropPort(text);
      case FORWARDED_FOR:
        return loadText(sources) || (loadText(addresses) && firstComma() >= 0);
      case HOST:
        return loadHost() && Endpoints.dropPort(text);
      case PORT:
        return loadNumber() || (loadHost() && setNumber(Endpoints.port(text)));
      case METHOD:
        return loadText() || (request.method(text) && unescape(fields));
      case PROTOCOL:
        return loadText() || (request.protocol(text) && unescape(fields));
      case URL:
        return request.url(text) && unescape(fields);
      case PATH:
        return request.path(text) && unescape(fields);
      case QUERY:
        return request.query(text) && unescape(fields);
      case LOGGED_AGENT:
      case LOGGED_REFERRER:
        return loadText() || (Fields.anyOnLine(sources) && setRaw(DASH));
      case EXTRA:
        return setRaw(
            fields.extra.present
                ? text.set(fields.bytes, fields.extra.from, fields.extra.to)
                : parser.eventId());
      default:
        return loadText();
    }
  }

  /** A server may log X-Forwarded-For's list in place of the address. */
  private boolean keepFirstEntry() {
    int comma = firstComma();
    int end = comma < 0 ? text.to() : comma;
    text.narrow(text.from(), Ascii.trimEnd(text.bytes(), text.from(), end));
    return true;
  }

  private int firstComma() {
    return search.find(text.bytes(), text.from(), text.to(), ',');
  }

  private boolean loadText() {
    return loadText(sources);
  }

  private boolean loadText(List<Field> candidates) {
    Field field = Fields.firstPresent(candidates);
    return field != null && setText(fields, field.from, field.to);
  }

  private boolean loadNumber() {
    Field field = Fields.firstPresent(sources);
    return field != null && setNumber(field.number);
  }

  private boolean loadHost() {
    if (fields.hostInUrl && request.authority(text)) {
      return true;
    }
    return loadText(hosts);
  }

  private boolean loadDurationParts() {
    number = 0;
    for (Field part : durationParts) {
      if (!part.present) {
        return false;
      }
      number += part.number;
    }
    return !durationParts.isEmpty();
  }

  private boolean loadHash(ByteRange line) {
    long[] halves = MurmurHash3.hash128x64(line.bytes(), line.from(), line.length(), 0);
    text.set(hash.putLong(0, halves[0]).putLong(8, halves[1]).array(), 0, hash.capacity());
    return true;
  }

  private boolean setRaw(@Nullable ByteRange value) {
    if (value != null) {
      text.set(value);
    }
    return value != null;
  }

  private boolean setNumber(long value) {
    number = value;
    return value >= 0;
  }
}

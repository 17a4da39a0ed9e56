package io.clickcomb.core.log;

import io.clickcomb.core.text.ByteRange;
import org.jspecify.annotations.Nullable;

/** Reads one column of its parser's current line, without allocating. */
public abstract class LogColumn {
  private final String name;
  private final ColumnType type;
  private final Unescaper unescaper = new Unescaper();

  private final CloudFrontEscapes cloudFront;
  final ByteRange text = new ByteRange();
  long number;

  LogColumn(String name, ColumnType type) {
    this.name = name;
    this.type = type;
    cloudFront = new CloudFrontEscapes(name);
  }

  public final String name() {
    return name;
  }

  public final ColumnType type() {
    return type;
  }

  /** False for a field of one format, whose type is the user's to declare. */
  public abstract boolean isStandard();

  /** Makes {@link #text} or {@link #number} valid, or returns false if the value is null. */
  public abstract boolean load();

  public final ByteRange text() {
    return text;
  }

  public final long number() {
    return number;
  }

  /** The value as a String, an Integer, a Long (for a time too) or a byte array. */
  public final @Nullable Object value() {
    if (!load()) {
      return null;
    }
    switch (type) {
      case TEXT:
        return text.toString();
      case BINARY:
        return text.copy();
      case INT:
        return (int) number;
      default:
        return number;
    }
  }

  final boolean setText(Fields fields, int from, int to) {
    text.set(fields.bytes, from, to);
    return unescape(fields);
  }

  final boolean unescape(Fields fields) {
    if (fields.mayHaveEscapes()) {
      unescaper.unescape(text, fields.escaping);
    } else if (fields.fromCloudFront) {
      cloudFront.undo(text);
    }
    return true;
  }
}

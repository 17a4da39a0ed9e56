package io.clickcomb.core.log;

import org.jspecify.annotations.Nullable;

/** Reads a format's lines out of their envelopes, of which one may hold another. */
final class EnvelopeReader implements LineReader {
  private static final int DEEPEST = 4;

  private final LineReader format;
  private final LineReader content;
  private final Envelope expected;
  private final boolean opensFirst;
  private final Unwrapper unwrapper = new Unwrapper();
  private Envelope found = Envelope.NONE;

  /** The expected envelope is the outermost. */
  EnvelopeReader(LineReader format, Envelope expected, boolean opensFirst) {
    this(format, expected, opensFirst, 1);
  }

  private EnvelopeReader(LineReader format, Envelope expected, boolean opensFirst, int depth) {
    this.format = format;
    this.expected = expected;
    this.opensFirst = opensFirst;
    content =
        depth == DEEPEST
            ? format
            : new EnvelopeReader(format, Envelope.AUTO, opensFirst, depth + 1);
  }

  @Override
  public boolean read(LogLine line) {
    if ((opensFirst || Unwrapper.hasPriority(line))
        && open(line)
        && content.read(unwrapper.inner)) {
      return true;
    }
    return (expected == Envelope.AUTO && format.read(line))
        || (open(line) && content.read(unwrapper.inner));
  }

  @Override
  public boolean readTime(LogLine line) {
    return (expected == Envelope.AUTO && format.readTime(line))
        || (open(line) && content.readTime(unwrapper.inner));
  }

  private boolean open(LogLine line) {
    if (expected == Envelope.AUTO) {
      found = unwrapper.openAny(line);
    } else {
      found = unwrapper.open(expected, line) ? expected : Envelope.NONE;
    }
    return found != Envelope.NONE
        && !unwrapper.isPartial()
        && unwrapper.inner.followHeaderOrIsData();
  }

  @Override
  public String problem(LogLine line) {
    if (found == Envelope.NONE) {
      return expected == Envelope.AUTO
          ? format.problem(line)
          : LineReader.mismatch(
              "envelope", "that of " + expected.label(), line.text(), line.text().from());
    }
    // Many formats start with a time themselves.
    if (found == Envelope.PREFIX && expected == Envelope.AUTO && !format.read(line)) {
      return format.problem(line);
    }
    String inside = "inside the " + found.label() + " envelope, ";
    if (unwrapper.isPartial()) {
      return inside
          + "the container's runtime cut this long line into pieces, and the last is not at hand";
    }
    return inside
        + (unwrapper.inner.followHeaderOrIsData()
            ? content.problem(unwrapper.inner)
            : "the line is blank or a comment");
  }

  @Override
  public @Nullable Variable variableFor(String name) {
    return format.variableFor(name);
  }
}

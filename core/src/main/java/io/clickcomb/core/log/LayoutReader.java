package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.text.ByteRange;
import io.clickcomb.core.text.Messages;

/**
 * Runs a format's steps over a line. Each field is first as short as it can be. When a later step
 * fails, the nearest earlier field that can grow does, a bounded number of times, so the time per
 * line stays linear in its length.
 */
final class LayoutReader implements LineReader {
  private static final int MOST_STRETCHES = 200;
  private static final int NO_STEP = -1;

  private final Fields fields;
  private final Step[] steps;
  private final byte[] suffix;
  private final char separator;
  private final boolean barePhrase;
  private final int[] starts;
  private final int[] ends;

  /** False where the last field is an id or a number in hex, which may look like Flume's id. */
  private final boolean idMayFollow;

  private final int afterTime;
  private int failedStep;
  private int failedAt;

  LayoutReader(Fields fields, Step[] steps, String suffix, char separator, boolean barePhrase) {
    this.fields = fields;
    this.steps = steps;
    this.suffix = suffix.getBytes(UTF_8);
    this.separator = separator;
    this.barePhrase = barePhrase;
    this.starts = new int[steps.length];
    this.ends = new int[steps.length];
    Variable last = steps[steps.length - 1].field.variable;
    idMayFollow = !(last.syntax == Syntax.WORD && last.name.matches(".*_(id|hex)"));
    int after = steps.length;
    while (after > 0 && steps[after - 1].field.variable.time == null) {
      after--;
    }
    this.afterTime = after;
  }

  @Override
  public boolean read(LogLine line) {
    // The words of an unquoted agent must not pass for later fields, with the real ones as extras.
    return (barePhrase && match(line.text(), false, NO_STEP)) || match(line.text(), true, NO_STEP);
  }

  @Override
  public boolean readTime(LogLine line) {
    return barePhrase ? read(line) : match(line.text(), true, afterTime);
  }

  /** The match is good as soon as the step {@code enough} opens. */
  private boolean match(ByteRange line, boolean allowExtra, int enough) {
    byte[] bytes = line.bytes();
    int lineEnd = line.to();
    fields.startLine(line);
    failedStep = -1;
    int stretches = 0;
    int at = line.from();
    for (int i = 0; ; i++) {
      int end = Step.NO_MATCH;
      if (i == steps.length) {
        if (Ascii.startsWith(bytes, at, lineEnd, suffix)
            && endsAt(at + suffix.length, line, allowExtra)) {
          return true;
        }
      } else {
        Step step = steps[i];
        int start = at + step.prefix.length;
        boolean prefixed = Ascii.startsWith(bytes, at, lineEnd, step.prefix);
        if (step.optional
            && !(prefixed && step.opens(bytes, start, lineEnd))
            && endsAt(at, line, allowExtra)) {
          clearFrom(i);
          return true;
        }
        if (prefixed) {
          if (i == enough && step.opens(bytes, start, lineEnd)) {
            return true;
          }
          starts[i] = start;
          end = step.read(bytes, start, lineEnd);
        }
      }
      if (end < 0 && failedStep < 0) {
        failedStep = i;
        failedAt = at;
      }
      while (end < 0) {
        if (--i < 0 || stretches == MOST_STRETCHES) {
          return false;
        }
        end = steps[i].stretch(bytes, starts[i], ends[i], lineEnd);
        stretches += end < 0 ? 0 : 1;
      }
      ends[i] = end;
      at = end;
    }
  }

  private boolean endsAt(int at, ByteRange line, boolean allowExtra) {
    fields.extra.present = false;
    if (at == line.to()) {
      return true;
    }
    byte next = line.bytes()[at];
    if (!Ascii.isBlank(next) && next != separator) {
      return false;
    }
    fields.takeExtra(at + 1, line.to());
    return allowExtra
        || !fields.extra.present
        || (idMayFollow && EventIds.endWithoutId(line.bytes(), at, line.to()) == at);
  }

  private void clearFrom(int first) {
    for (int i = first; i < steps.length; i++) {
      steps[i].field.clear();
    }
  }

  @Override
  public int failedAt() {
    return failedAt;
  }

  @Override
  public String problem(LogLine line) {
    ByteRange text = line.text();
    boolean atEnd = failedStep == steps.length;
    Step step = steps[atEnd ? failedStep - 1 : failedStep];
    byte[] literal = atEnd ? suffix : step.prefix;
    if (!Ascii.startsWith(text.bytes(), failedAt, text.to(), literal)) {
      String expected =
          Messages.quote(new String(literal, UTF_8)) + (atEnd ? " after it" : " before it");
      return LineReader.mismatch(step.field.variable.label(), expected, text, failedAt);
    }
    int at = failedAt + literal.length;
    return atEnd
        ? LineReader.mismatch(step.field.variable.label(), "the end of the line after it", text, at)
        : step.problem(text, at);
  }
}

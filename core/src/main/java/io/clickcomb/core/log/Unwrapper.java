package io.clickcomb.core.log;

import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.text.ByteRange;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes lines out of their envelopes, for one thread. */
final class Unwrapper {
  private static final Envelope[] KINDS = {
    Envelope.CRI, Envelope.DOCKER, Envelope.SYSLOG, Envelope.JOURNALCTL, Envelope.PREFIX
  };

  /** In bytes. Only RFC 5424's structured data comes near it. */
  private static final int LONGEST_PREFIX = 2048;

  /** Docker cuts a line after so many bytes. */
  static final int DOCKER_PIECE = 16_384;

  /**
   * A piece may grow a little, since Docker replaces the bytes of a character that it has split.
   */
  private static final int GROWTH = 64;

  private static final String PRIORITY = "(?:\\d{1,6} )?<\\d{1,3}>";
  private static final String RFC_5424 =
      "1 (?:\\S++ ){5}(?:-|(?:\\[(?:[^\\]\\\\]++|\\\\.)*+\\])++)";
  private static final String CLOCK = "\\d\\d:\\d\\d:\\d\\d\\S*+";
  private static final String BSD_TIME = "[^\\s\\d]{3,9} ++\\d\\d? (?:\\d{4} )?" + CLOCK;
  private static final String ISO_TIME = "\\d{4}-\\d\\d-\\d\\d[T ]" + CLOCK;
  private static final String JOURNAL_TIME =
      "\\p{Alpha}{3} " + ISO_TIME + " \\S++|\\d{10}\\.\\d{6}";

  /** After a bare time, neither a JSON key nor an IPv6 address may pass for a tag. */
  private static final String HOST_AND_TAG = " (?:[^\\s\"]++ )??[^\\s\"]+(?<!:):";

  private static final Pattern SYSLOG =
      Pattern.compile(
          "(?:"
              + PRIORITY
              + ")?(?:"
              + RFC_5424
              + "|(?:"
              + BSD_TIME
              + "|"
              + ISO_TIME
              + "|"
              + JOURNAL_TIME
              + ")"
              + HOST_AND_TAG
              + ") ++|"
              + PRIORITY
              + "(?:[\\w./-]++(?:\\[\\d++\\])?: )?");
  private static final Pattern CRI = Pattern.compile(ISO_TIME + " std(out|err) ([FP])\\S*+(?: |$)");
  private static final Pattern PREFIX =
      Pattern.compile("(?:\\d{4}-\\d\\d-\\d\\dT" + CLOCK + "|\\[pod/\\S++|[\\w.-]++ ++\\|) ");

  /** The server's own line, after {@link #open}. */
  final LogLine inner = new LogLine();

  private final JsonKeys docker = new JsonKeys();
  private final JsonKeys.Value log = docker.add("log");
  private final JsonKeys.Value stream = docker.add("stream");
  private final JsonKeys journal = new JsonKeys();
  private final JsonKeys.Value message = journal.add("MESSAGE");
  private final JsonKeys.Value cursor = journal.add("__CURSOR");
  private final Unescaper unescaper = new Unescaper();
  private final ByteRange text = new ByteRange();
  private boolean partial;
  private boolean fromStderr;

  /** The server's own line as it stands in the envelope, with its escapes. */
  final ByteRange content = new ByteRange();

  /** A format would take syslog's priority for the start of its first field. */
  static boolean hasPriority(LogLine line) {
    ByteRange text = line.text();
    return text.length() > 2
        && text.bytes()[text.from()] == '<'
        && Ascii.isDigit(text.bytes()[text.from() + 1]);
  }

  /** Opens the line's envelope and tells its kind, which may be NONE. */
  Envelope openAny(LogLine line) {
    partial = false;
    if (!mayBeWrapped(line.text())) {
      return Envelope.NONE;
    }
    for (Envelope kind : KINDS) {
      if (open(kind, line)) {
        return kind;
      }
    }
    return Envelope.NONE;
  }

  /** Spares most lines the patterns: no envelope starts with a word such as example.com:80. */
  private static boolean mayBeWrapped(ByteRange text) {
    for (int at = text.from(); at < text.to() && text.bytes()[at] != ' '; at++) {
      if (!Ascii.isLetter(text.bytes()[text.from()])) {
        return true;
      }
      if (text.bytes()[at] == ':') {
        return false;
      }
    }
    return true;
  }

  boolean open(Envelope kind, LogLine line) {
    partial = false;
    switch (kind) {
      case CRI:
        return dropPrefix(CRI, line.text());
      case DOCKER:
        return takeString(docker, log, stream, line.text());
      case JOURNALCTL:
        return takeString(journal, message, cursor, line.text()) || dropPrefix(SYSLOG, line.text());
      case PREFIX:
        return dropPrefix(PREFIX, line.text());
      default:
        return dropPrefix(SYSLOG, line.text());
    }
  }

  /** Whether the container's runtime cut a long line, and this is not its last piece. */
  boolean isPartial() {
    return partial;
  }

  /** A container's two streams are cut apart from each other. */
  boolean isFromStderr() {
    return fromStderr;
  }

  private boolean dropPrefix(Pattern prefix, ByteRange line) {
    Matcher match =
        prefix.matcher(
            new String(
                line.bytes(),
                line.from(),
                Math.min(line.length(), LONGEST_PREFIX),
                StandardCharsets.ISO_8859_1));
    if (!match.lookingAt()) {
      return false;
    }
    if (match.groupCount() > 0) {
      fromStderr = match.group(1).equals("err");
      partial = match.group(2).equals("P");
    }
    content.set(line.bytes(), line.from() + match.end(), line.to());
    inner.set(line.bytes(), content.from(), content.to());
    return true;
  }

  private boolean takeString(
      JsonKeys keys, JsonKeys.Value value, JsonKeys.Value sign, ByteRange line) {
    int end = EventIds.findAfterObject(line, text) ? text.from() - 1 : line.to();
    if (!keys.findIn(text.set(line.bytes(), line.from(), end)) || !value.found || !sign.found) {
      return false;
    }
    fromStderr = text.set(line.bytes(), sign.from, sign.to).toString().equals("stderr");
    unescaper.unescape(text.set(content.set(line.bytes(), value.from, value.to)));
    partial =
        text.length() >= DOCKER_PIECE
            && text.length() % DOCKER_PIECE <= GROWTH
            && text.bytes()[text.to() - 1] != '\n';
    inner.set(text.bytes(), text.from(), text.to());
    return true;
  }
}

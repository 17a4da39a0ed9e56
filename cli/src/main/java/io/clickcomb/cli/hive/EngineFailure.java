package io.clickcomb.cli.hive;

import io.clickcomb.core.text.Messages;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A statement's failure, as the one line that says why. The engine's whole account is the cause.
 */
@SuppressWarnings("serial")
public final class EngineFailure extends RuntimeException {
  /** Tez reports a task's failure as the text of its stack trace. */
  private static final Pattern CAUSED_BY = Pattern.compile("(?m)^Caused by: (.+)$");

  private static final Pattern TASK_ERROR = Pattern.compile("attempt_[0-9_]+:(.+)");
  private static final Pattern WRAPPERS =
      Pattern.compile(
          "^(Error while \\w+ statement: |FAILED: |([a-z0-9]+\\.)+[A-Z][\\w$]*(Exception|Error):? |(Semantic|Parse|Runtime|UDFArgument\\w*)Exception |MetaException\\(message:)+");

  public EngineFailure(String origin, Throwable cause) {
    super(reason(cause) + (origin.isEmpty() ? "" : "\n  in " + origin), cause);
  }

  static String reason(Throwable failure) {
    String message = String.valueOf(failure.getMessage());
    // The compiler's own message has the position. Any other has wrapped the one that matters.
    boolean fromCompiler =
        message.matches(
            "(?s)(Error while compiling statement: )?FAILED: (Semantic|Parse)Exception.*");
    for (Throwable cause = failure; cause != null && !fromCompiler; cause = cause.getCause()) {
      message = cause.getMessage() == null ? cause.toString() : cause.getMessage();
    }
    for (Pattern pattern : List.of(CAUSED_BY, TASK_ERROR)) {
      List<String> found = pattern.matcher(message).results().map(match -> match.group(1)).toList();
      if (!found.isEmpty()) {
        message = found.get(found.size() - 1);
      }
    }
    String line = message.lines().findFirst().orElse("");
    return line.contains("OutOfMemoryError")
        ? "out of memory. Give Java more, as in CLICKCOMB_JAVA_OPTS=-Xmx4g."
        : Messages.shorten(WRAPPERS.matcher(line).replaceFirst(""), 2000);
  }
}

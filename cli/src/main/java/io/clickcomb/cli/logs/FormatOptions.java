package io.clickcomb.cli.logs;

import io.clickcomb.cli.terminal.WrongUsage;
import io.clickcomb.cli.workspace.TextFiles;
import io.clickcomb.core.log.LogColumn;
import io.clickcomb.core.log.LogFormat;
import io.clickcomb.core.log.LogSettings;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how to read a log. */
public final class FormatOptions {

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      completionCandidates = Presets.class,
      description =
          "auto (the default) finds one of ${COMPLETION-CANDIDATES}. Or give the format line of the server's configuration, json: with a table of paths, or @FILE that holds either.")
  String format = LogFormat.AUTO;

  @Option(
      names = "--timezone",
      paramLabel = "ZONE",
      description = "The zone of times that carry none. Default: UTC.")
  @Nullable String timezone;

  /** The presets that auto has found so far. */
  final Set<String> found = new LinkedHashSet<>();

  static final class Presets implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return LogFormat.presets().iterator();
    }
  }

  /** Under auto any name is a column, so this asks the presets that were found. */
  public LogColumn column(String name) {
    IllegalArgumentException refusal = null;
    for (String preset : found) {
      try {
        return LogFormat.of(preset).newParser().column(name);
      } catch (IllegalArgumentException e) {
        refusal = e;
      }
    }
    if (refusal != null) {
      throw refusal;
    }
    return settings().format().newParser().column(name);
  }

  /** The value of {@code --format}, or the file's text if that is {@code @FILE}. */
  public String formatText() {
    if (format.startsWith("@")) {
      format = TextFiles.read(Path.of(format.substring(1)));
    }
    return format;
  }

  public LogSettings settings() {

    Map<String, String> properties =
        Map.of(LogSettings.FORMAT, formatText(), LogSettings.TIMEZONE, timezone());
    try {
      return new LogSettings(properties::get, UnaryOperator.identity());
    } catch (IllegalArgumentException e) {
      throw new WrongUsage(String.valueOf(e.getMessage()));
    }
  }

  public String timezone() {
    return timezone == null ? "UTC" : timezone;
  }
}

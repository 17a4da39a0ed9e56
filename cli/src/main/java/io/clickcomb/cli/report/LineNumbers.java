package io.clickcomb.cli.report;

import io.clickcomb.cli.logs.LogInputs;
import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.log.LogSettings;
import io.clickcomb.hadoop.LogSplitReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Finds a bad line's number, while its file is on this machine and still has the line. */
final class LineNumbers {
  private LineNumbers() {}

  static void addTo(Row badLine) {
    badLine.with("line_number", null);
    try {
      Path file = Path.of(badLine.text("file"));
      if (!Files.isRegularFile(file)) {
        return;
      }
      try (LogSplitReader lines =
          new LogInputs.Input("", file)
              .open(
                  new LogSettings(
                      Map.of(LogSettings.ENVELOPE, "none")::get, UnaryOperator.identity()))) {
        long number = 1;
        LogLine line = lines.nextOfAnyKind();
        while (line != null && line.offset() < badLine.count("file_offset")) {
          line = lines.nextOfAnyKind();
          number++;
        }
        if (line != null && line.text().toString().startsWith(badLine.text("line"))) {
          badLine.with("line_number", number);
        }
      }
    } catch (IOException | IllegalArgumentException expected) {
      // The file has gone or changed, so the page shows its name alone.
    }
  }
}

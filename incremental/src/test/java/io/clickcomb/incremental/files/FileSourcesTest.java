package io.clickcomb.incremental.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.core.log.LogLine;
import io.clickcomb.incremental.source.Bookmarks;
import io.clickcomb.incremental.source.Rows;
import io.clickcomb.incremental.source.RunOptions;
import io.clickcomb.incremental.source.Slice;
import io.clickcomb.incremental.source.Source;
import io.clickcomb.incremental.source.TableSettings;
import io.clickcomb.incremental.testing.SettableClock;
import io.clickcomb.incremental.testing.SourceContract;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileSourcesTest {
  private final SettableClock clock = new SettableClock(Instant.parse("2024-05-14T09:00:00Z"));

  @TempDir Path directory;

  private abstract class Contract extends SourceContract<LogLine> {
    private final boolean rotating;
    private int files;

    Contract(boolean rotating) {
      this.rotating = rotating;
    }

    @Override
    protected Source<LogLine> open() throws IOException {
      return new FileDriver()
          .open(
              new Configuration(),
              TableSettings.of(Map.of("location", directory, "source.rotating", rotating)),
              clock);
    }

    @Override
    protected Class<LogLine> rowType() {
      return LogLine.class;
    }

    @Override
    protected void add(String... words) throws IOException {
      Files.setLastModifiedTime(
          Files.write(directory.resolve("log." + files++), List.of(words)),
          FileTime.from(clock.instant()));
    }

    @Override
    protected String wordOf(LogLine line) {
      return line.text().toString();
    }

    @Override
    protected String limit() {
      return "max_files=1";
    }
  }

  @Nested
  class Finished extends Contract {
    Finished() {
      super(false);
    }

    @Test
    void aFileWaitsOutTheBuffer() throws IOException {
      add("a");
      RunOptions options = new RunOptions("buffer=20s");
      clock.advance(Duration.ofSeconds(19));
      assertThat(open().plan(Bookmarks.FIRST_RUN, options).slices).isEmpty();
      clock.advance(Duration.ofSeconds(1));
      assertThat(open().plan(Bookmarks.FIRST_RUN, options).slices).hasSize(1);
    }
  }

  @Nested
  class Rotating extends Contract {
    Rotating() {
      super(true);
    }

    private Bookmarks run(Bookmarks bookmarks) throws IOException {
      return SourceContract.after(bookmarks, open().plan(bookmarks, RunOptions.NONE).moves);
    }

    @Test
    void aLineThatWasCutWaitsForItsLastPiece() throws IOException {
      String start = "2024-05-14T09:00:00Z stdout ";
      Path log =
          Files.write(
              directory.resolve("log"), List.of(start + "F a", start + "P b", start + "P c"));
      assertThat(newLines(Bookmarks.FIRST_RUN)).containsExactly(start + "F a");
      Bookmarks bookmarks = run(Bookmarks.FIRST_RUN);
      Files.write(log, List.of(start + "F d"), StandardOpenOption.APPEND);
      assertThat(newLines(bookmarks)).containsExactly(start + "F bcd");
    }

    private List<String> newLines(Bookmarks bookmarks) throws IOException {
      List<String> lines = new ArrayList<>();
      for (Slice slice : open().plan(bookmarks, RunOptions.NONE).slices) {
        try (Rows<LogLine> rows = open().read(slice, List.of())) {
          for (LogLine line = rows.next(); line != null; line = rows.next()) {
            lines.add(wordOf(line));
          }
        }
      }
      return lines;
    }

    @Test
    void aFileIsForgottenAWeekAfterItWent() throws IOException {
      add("a");
      Bookmarks bookmarks = run(Bookmarks.FIRST_RUN);
      Files.delete(directory.resolve("log.0"));
      bookmarks = run(bookmarks);
      clock.advance(Duration.ofDays(7));
      assertThat(run(bookmarks).keys()).hasSize(1);
      clock.advance(Duration.ofSeconds(1));
      assertThat(run(bookmarks).keys()).isEmpty();
    }
  }
}

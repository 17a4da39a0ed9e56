package io.clickcomb.incremental.files;

import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.log.LogSettings;
import io.clickcomb.hadoop.LogFiles;
import io.clickcomb.incremental.source.Batch;
import io.clickcomb.incremental.source.Bookmarks;
import io.clickcomb.incremental.source.Part;
import io.clickcomb.incremental.source.Rows;
import io.clickcomb.incremental.source.RunOptions;
import io.clickcomb.incremental.source.Slice;
import io.clickcomb.incremental.source.Source;
import io.clickcomb.incremental.source.TableSettings;
import io.clickcomb.incremental.source.Verdict;
import java.io.IOException;
import java.time.Clock;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobPattern;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** The lines of the files below a table's location. A part names its file relative to that. */
abstract class FileSource implements Source<LogLine> {
  static final Part.Key<String> FILE = Part.text("file");
  static final Part.Key<Long> START = Part.number("start");

  final Clock clock;
  final Configuration conf;
  final FileSystem fs;
  final Path root;
  final LogSettings settings;
  private final GlobPattern names;
  private final int rootLength;
  private final TableSettings table;

  /** Blank and comment lines mean nothing in an access log, but may in another SerDe's text. */
  private final boolean everyLine;

  FileSource(Configuration conf, TableSettings table, Clock clock) throws IOException {
    this.clock = clock;
    this.conf = conf;
    fs = LogFiles.fileSystem(table.location(), conf);
    root = fs.makeQualified(table.location());
    rootLength = root.toUri().getPath().replaceFirst("/?$", "/").length();
    names = table.get("source.glob", FileSource::glob, new GlobPattern("*"));
    this.table = table;
    everyLine = !table.get("source.serde", name -> name.endsWith(".AccessLogSerDe"), true);
    settings = LogFiles.settings(conf, everyLine ? this::propertyOfPlainText : table::get);
  }

  private @Nullable String propertyOfPlainText(String name) {
    if (name.equals(LogSettings.ENVELOPE)) {
      return "none";
    }
    return name.equals(LogSettings.MAX_LINE) ? table.get(name) : null;
  }

  private static GlobPattern glob(String text) {
    return new GlobPattern(ExpectedProperties.givenOr(text, "*"));
  }

  /** Opens one part. It gives every line. */
  abstract Rows<LogLine> open(Part part) throws IOException;

  @Override
  public void admit(Path consumer, Bookmarks bookmarks, RunOptions options) throws IOException {
    ExpectedProperties.check(table, root, conf);
    new CleanerClaims(
            conf, root, consumer, table.get(TableSettings.LEDGER_HOMES, String::valueOf, ""))
        .check(options.clean != null);
  }

  /** A table that names no format may be read for its lines alone. */
  @Override
  public boolean mayHaveWrongFormat() {
    return table.get(LogSettings.FORMAT) != null;
  }

  static IOException rotatingChanged() {
    return new IOException(
        "source.rotating has changed since this consumer's last run, so it cannot tell what it has read. Change it back, or use a new consumer.");
  }

  final LiveFile openLive(FileStatus status) throws IOException {
    return new LiveFile(fs, status, conf);
  }

  /** False too for a file that has gone. */
  final boolean isUnchanged(FileStatus listed) {
    try {
      return hasStamp(fs.getFileStatus(listed.getPath()), stamp(listed));
    } catch (IOException gone) {
      return false;
    }
  }

  /** A file that is being renamed or compressed waits in silence. */
  final void leaveUnread(FileStatus file, IOException problem, Batch batch) {
    if (isUnchanged(file)) {
      batch.unreadable.put(
          relativeName(file), Objects.toString(problem.getMessage(), "it ends too soon"));
    }
  }

  /** Outside a run there is nobody to warn. */
  @Override
  public final List<Slice> everything() throws IOException {
    Batch batch = plan(Bookmarks.FIRST_RUN, RunOptions.NONE);
    if (!batch.unreadable.isEmpty()) {
      String name = batch.unreadable.firstKey();
      throw new IOException(
          "cannot read "
              + resolve(name)
              + ": "
              + batch.unreadable.get(name)
              + ". Mend it, or move it away.");
    }
    return batch.slices;
  }

  List<FileStatus> list() throws IOException {
    List<FileStatus> files = LogFiles.list(fs, root);
    files.removeIf(file -> !names.matches(file.getPath().getName()));
    return files;
  }

  String relativeName(FileStatus file) {
    String path = file.getPath().toUri().getPath();
    if (path.length() < rootLength) {
      throw new IllegalArgumentException(root + " is a file. Give its directory.");
    }
    return path.substring(rootLength);
  }

  final Path resolve(String relativeName) {
    // The name comes from a ledger, which may be another user's work.
    if (("/" + relativeName + "/").contains("/../")) {
      throw new IllegalArgumentException(
          "the ledger names " + relativeName + ", which is outside " + root + ".");
    }
    return LogFiles.child(root, relativeName);
  }

  static String stamp(FileStatus file) {
    return file.getLen() + " " + file.getModificationTime();
  }

  /**
   * Some S3 servers list a file's time in milliseconds, but give whole seconds for the file alone.
   */
  static boolean hasStamp(FileStatus alone, String listed) {
    return stamp(alone).equals(listed)
        || stamp(alone).equals(listed.replaceFirst("\\d{3}$", "000"));
  }

  static IOException vanished(Path file) {
    return new IOException(
        file
            + " is in this run's batch, and has vanished. Put it back, or call incremental_abort so that the next begin chooses afresh.");
  }

  @Override
  public final Rows<LogLine> read(Slice slice, List<Integer> columns) {
    Iterator<Part> parts = slice.parts.iterator();
    return new Rows<LogLine>() {
      private @Nullable Rows<LogLine> lines;
      private String file = "";
      private final LineCheck check =
          new LineCheck(everyLine ? null : settings.format().newParser());

      @Override
      public @Nullable LogLine next() throws IOException {
        while (true) {
          LogLine line = lines == null ? null : lines.next();
          if (line == null) {
            close();
            if (!parts.hasNext()) {
              return null;
            }
            Part part = parts.next();
            file = part.get(FILE);
            lines = open(part);
          } else if (everyLine && line.isTooLong()) {
            throw new IOException(
                resolve(file)
                    + " has a line longer than max.line, "
                    + settings.maxLine()
                    + " bytes, at byte "
                    + line.offset()
                    + ".");
          } else if (everyLine || line.followHeaderOrIsData()) {
            check.add(line, file);
            return line;
          }
        }
      }

      @Override
      public Verdict verdict() {
        return check.verdict();
      }

      @Override
      public void close() throws IOException {
        if (lines != null) {
          lines.close();
        }
        lines = null;
      }
    };
  }
}

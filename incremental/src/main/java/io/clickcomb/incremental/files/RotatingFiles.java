package io.clickcomb.incremental.files;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.clickcomb.core.log.FormatGuess;
import io.clickcomb.core.log.FoundFormat;
import io.clickcomb.core.log.LogFormat;
import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.log.LogParser;
import io.clickcomb.core.log.WholeLines;
import io.clickcomb.core.option.Options;
import io.clickcomb.hadoop.LogFiles;
import io.clickcomb.incremental.source.Batch;
import io.clickcomb.incremental.source.Bookmarks;
import io.clickcomb.incremental.source.Part;
import io.clickcomb.incremental.source.Rows;
import io.clickcomb.incremental.source.RunOptions;
import io.clickcomb.incremental.source.TableSettings;
import java.io.EOFException;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** A live log directory, whose files grow, and are renamed, copied and compressed. */
class RotatingFiles extends FileSource {
  static final Part.Key<String> FINGERPRINT = Part.text("fingerprint");
  static final Part.Key<Long> END = Part.number("end");
  static final Part.Key<String> CHECK = Part.text("check");
  static final Part.Key<String> HEADER = Part.text("header");

  /** While sed -i writes this file, it holds a part of the log's lines. */
  private static final Pattern BEING_EDITED = Pattern.compile("sed\\p{Alnum}{6}");

  /** Whether a file that holds something else, such as error.log, is left unread. */
  private final boolean skipsForeign;

  private final LogParser parser = settings.format().newParser();
  private final LogParser anyFormat = LogFormat.of(LogFormat.AUTO).newParser();
  private Map<String, List<FileStatus>> whereabouts = Collections.emptyMap();

  RotatingFiles(Configuration conf, TableSettings table, Clock clock) throws IOException {
    super(conf, table, clock);
    skipsForeign = table.get("source.skip.foreign", Options::flag, false);
  }

  @Override
  public void admit(Path consumer, Bookmarks bookmarks, RunOptions options) throws IOException {
    if (options.clean != null) {
      throw new IOException(
          "clean cannot be used with source.rotating: the server still writes these files.");
    }
    if (!bookmarks.asTexts().values().stream().allMatch(RotationBookmark::isOne)) {
      throw rotatingChanged();
    }
    super.admit(consumer, bookmarks, options);
  }

  @Override
  public Batch plan(Bookmarks bookmarks, RunOptions options) throws IOException {
    Batch batch = new Batch();
    RotationPlan plan = new RotationPlan(this, bookmarks, batch);
    boolean skip = bookmarks.isFirstRun() && options.existing == RunOptions.Existing.SKIP;
    int count = skip ? plan.unread.size() : Math.min(plan.unread.size(), options.maxFiles);
    for (NewLines lines : plan.unread.subList(0, count)) {
      batch.moves.set(lines.atEnd.key, lines.atEnd.text());
      if (!skip) {
        batch.sliceFor(lines.atEnd.read.end - lines.start).add(lines.part());
      }
    }
    batch.limited |= count < plan.unread.size();
    plan.finish(plan.unread.subList(count, plan.unread.size()));
    return batch;
  }

  @Override
  List<FileStatus> list() throws IOException {
    List<FileStatus> files = super.list();
    files.removeIf(file -> BEING_EDITED.matcher(file.getPath().getName()).matches());
    return files;
  }

  /** All files among which rotation may have put one of ours. */
  List<FileStatus> listWidely() throws IOException {
    return list();
  }

  /** The files to plan with. The batch is told of those that cannot be read. */
  List<Sighting> sight(List<RotationBookmark> known, Batch batch) throws IOException {
    return sightAll(list(), batch);
  }

  final List<Sighting> sightAll(List<FileStatus> files, Batch batch) {
    List<Sighting> sightings = new ArrayList<>();
    for (FileStatus status : files) {
      try {
        String fingerprint = fingerprint(status);
        if (fingerprint != null) {
          sightings.add(new Sighting(this, status, fingerprint));
        }
      } catch (IOException e) {
        if (skipsForeign && e instanceof BinaryFiles.Refusal) {
          batch.passedOver.add(relativeName(status));
        } else {
          leaveUnread(status, e, batch);
        }
      }
    }
    return sightings;
  }

  /** Null for a file that has no complete line yet. */
  @Nullable String fingerprint(FileStatus status) throws IOException {
    if (status.getLen() == 0) {
      return null;
    }
    try (LiveFile file = openLive(status)) {
      BinaryFiles.requireText(file);
      return file.fingerprint();
    }
  }

  /** Where files of this fingerprint were at the last search. One search serves a whole batch. */
  List<FileStatus> whereabouts(String fingerprint) {
    return whereabouts.getOrDefault(fingerprint, Collections.emptyList());
  }

  void search() throws IOException {
    whereabouts =
        sightAll(listWidely(), new Batch()).stream()
            .collect(
                groupingBy(
                    file -> file.fingerprint, Collectors.mapping(file -> file.status, toList())));
  }

  /** Such a file gets no bookmark, so it is read whole if a good line follows later. */
  boolean isForeign(FileStatus status) throws IOException {
    if (!skipsForeign) {
      return false;
    }
    try (LiveFile file = openLive(status)) {
      return !file.showFirstLines(settings.maxLine(), line -> !parser.parse(line));
    }
  }

  /**
   * It goes by any known format, since neither Pig's begin nor Flume's source is told the log's.
   */
  long timeOf(LogLine line) {
    return anyFormat.readTime(line);
  }

  /** As in a finished file, auto goes by the first lines. */
  private @Nullable FoundFormat formatOf(FrozenRange range, Part part) throws IOException {
    if (!settings.format().isAuto()) {
      return null;
    }
    FormatGuess guess = settings.format().newGuess();
    range.file().showFirstLines(settings.maxLine(), guess::add);
    try {
      return guess.best().orElse(null);
    } catch (IllegalArgumentException ambiguous) {
      range.close();
      throw new IOException(
          "cannot tell the format of " + resolve(part.get(FILE)) + ": " + ambiguous.getMessage());
    }
  }

  boolean hasFingerprint(LiveFile file, String fingerprint) throws IOException {
    try {
      return fingerprint.equals(file.fingerprint());
    } catch (EOFException truncated) {
      return false;
    }
  }

  @Override
  Rows<LogLine> open(Part part) throws IOException {
    long start = part.get(START);
    // Where the begin did not note the header that explains the new lines, it stands before them.
    String header = part.find(HEADER).orElse(null);
    long from = settings.format().followsHeaders() && header == null ? 0 : start;
    FrozenRange range = new FrozenRange(this, part, from);
    WholeLines lines = new WholeLines(range, from, settings);
    LogLine line = new LogLine();
    line.setHeader(header == null || header.isEmpty() ? null : header);
    line.setFormat(formatOf(range, part));
    String name = part.get(FILE);
    line.setFile(name.startsWith("/") ? name : LogFiles.displayName(resolve(name)));
    return Rows.closing(
        range,
        () -> {
          while (lines.next(line)) {
            if (line.offset() >= start) {
              return line;
            }
            line.noteHeader();
          }
          return null;
        });
  }
}

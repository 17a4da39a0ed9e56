package io.clickcomb.incremental.files;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.clickcomb.hadoop.LogFiles;
import io.clickcomb.incremental.source.Batch;
import io.clickcomb.incremental.source.TableSettings;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/**
 * One local log among other files. Its files are those with its name or a rotated one, beside it or
 * in an archive, and those that it has been a link to. A file of it that takes any other name
 * nearby is followed by its content, in {@link StrayFiles}.
 */
class OneLog extends RotatingFiles {
  private static final Pattern ARCHIVE =
      Pattern.compile("(?i)old.*|.*([-_.]old|archiv|rotat|backup|history).*|bak|[-_.\\d]+");

  /** A directory of a year or a day, and those within it. */
  private static final Pattern DATED = Pattern.compile("20\\d\\d[-_.\\d]*(/[-_.\\d]+)*");

  private static final int DEEPEST = 4;

  final File directory;
  final Predicate<String> given;
  private final List<File> oldDirectories;

  OneLog(
      Configuration conf,
      TableSettings table,
      Clock clock,
      Predicate<String> given,
      List<File> oldDirectories)
      throws IOException {
    super(conf, table, clock);
    if (!"file".equals(root.toUri().getScheme())) {
      throw new IOException(
          "source.log needs a local directory, not " + root + ". Use source.glob.");
    }
    directory = new File(root.toUri().getPath()).getCanonicalFile();
    this.given = given;
    this.oldDirectories = oldDirectories;
  }

  @Override
  List<FileStatus> list() throws IOException {
    if (directory.list() == null) {
      throw new IOException("cannot list the directory " + directory + ".");
    }
    List<File> files = within(directory, given);
    for (File place : below(directory, name -> ARCHIVE.matcher(name).matches(), DEEPEST)) {
      files.addAll(within(place, this::isOwn));
    }
    for (File old : oldDirectories) {
      files.addAll(within(old.getCanonicalFile(), this::isOwn));
    }
    int count = files.size();
    files.removeIf(
        file -> !given.test(file.getName()) && !new RotatedName(file.getName()).fitsAmong(count));
    for (File target : targets()) {
      for (File day : days(requireNonNull(target.getParentFile()))) {
        files.addAll(within(day, name -> isOfSeries(name, target.getName())));
      }
    }
    return statuses(files);
  }

  boolean isOwn(String name) {
    return RotatedName.comesFrom(name, given);
  }

  private static boolean isOfSeries(String name, String target) {
    RotatedName one = new RotatedName(name);
    RotatedName other = new RotatedName(target);
    return RotatedName.comesFrom(name, target::equals)
        || (one.isDated() && other.isDated() && one.stem.equals(other.stem));
  }

  /** The files that the log is a link to. */
  private List<File> targets() throws IOException {
    List<File> targets = new ArrayList<>();
    for (File log : within(directory, given)) {
      if (Files.isSymbolicLink(log.toPath())) {
        targets.add(log.getCanonicalFile());
      }
    }
    return targets;
  }

  /** For a directory such as logs/2024/05/14, those of all days. For any other, itself. */
  private static List<File> days(File place) {
    List<File> days = Collections.singletonList(place);
    String path = "";
    int depth = 0;
    for (File above = place; above.getParentFile() != null; above = above.getParentFile()) {
      path = above.getName() + (depth++ == 0 ? "" : "/" + path);
      if (DATED.matcher(path).matches()) {
        days = Collections.singletonList(above.getParentFile());
        for (int level = 0; level < depth; level++) {
          days =
              days.stream()
                  .flatMap(day -> entries(day, name -> name.matches("[-_.\\d]+")))
                  .filter(File::isDirectory)
                  .collect(toList());
        }
      }
    }
    return days;
  }

  /**
   * A directory and those of these names below it. One with a live log of our name is another
   * site's.
   */
  private List<File> below(File top, Predicate<String> names, int depth) {
    List<File> places = new ArrayList<>(Collections.singleton(top));
    if (depth > 0) {
      entries(top, names)
          .filter(place -> place.isDirectory() && !hasLiveLog(place))
          .forEach(place -> places.addAll(below(place, names, depth - 1)));
    }
    return places;
  }

  boolean hasLiveLog(File place) {
    return entries(place, name -> given.test(name) && name.equals(new RotatedName(name).stem))
        .findAny()
        .isPresent();
  }

  @Override
  List<FileStatus> listWidely() throws IOException {
    List<FileStatus> files = list();
    files.addAll(nearby(files, LogFiles::isFinished));
    return files;
  }

  List<FileStatus> nearby(List<FileStatus> own, Predicate<String> names) throws IOException {
    Set<File> places = new LinkedHashSet<>(below(directory, LogFiles::isFinished, DEEPEST));
    for (File target : targets()) {
      File place = requireNonNull(target.getParentFile());
      String letters = place.getName().replaceAll("\\d", "");
      entries(
              new File(place, "..").getCanonicalFile(),
              name -> name.replaceAll("\\d", "").equals(letters))
          .forEach(places::add);
    }
    List<File> files = own.stream().map(OneLog::file).collect(toList());
    places.forEach(place -> files.addAll(within(place, names)));
    Set<Path> listed = own.stream().map(FileStatus::getPath).collect(toSet());
    List<FileStatus> others = statuses(files);
    others.removeIf(status -> listed.contains(status.getPath()));
    return others;
  }

  @Override
  List<Sighting> sight(List<RotationBookmark> known, Batch batch) throws IOException {
    return new StrayFiles(this).sightWithOwn(known, batch);
  }

  private static List<File> within(File place, Predicate<String> names) {
    return entries(place, names).filter(File::isFile).collect(toCollection(ArrayList::new));
  }

  /** Empty for a directory that cannot be listed. */
  private static Stream<File> entries(File place, Predicate<String> names) {
    File[] entries = place.listFiles((unused, name) -> names.test(name));
    return entries == null ? Stream.empty() : Stream.of(entries).sorted();
  }

  /** A file and a link to it are one, under the first name. */
  private List<FileStatus> statuses(List<File> files) throws IOException {
    List<FileStatus> statuses = new ArrayList<>();
    Set<File> seen = new HashSet<>();
    for (File file : files) {
      try {
        if (seen.add(file.getCanonicalFile())) {
          statuses.add(fs.getFileStatus(new Path("file", null, file.getPath())));
        }
      } catch (FileNotFoundException renamed) {
        // The next listing has its new name.
      }
    }
    return statuses;
  }

  static File file(FileStatus status) {
    return new File(status.getPath().toUri().getPath());
  }

  /** A file outside the log's directory has its full path. */
  @Override
  String relativeName(FileStatus status) {
    java.nio.file.Path path = file(status).toPath();
    return (path.startsWith(directory.toPath()) ? directory.toPath().relativize(path) : path)
        .toString();
  }
}

package io.clickcomb.incremental.files;

import static io.clickcomb.incremental.files.OneLog.file;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.clickcomb.hadoop.LogFiles;
import io.clickcomb.incremental.source.Batch;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.fs.FileStatus;

/** Finds, by their content, the files of one log that have moved to an unusual name or place. */
final class StrayFiles {
  private final OneLog log;

  StrayFiles(OneLog log) {
    this.log = log;
  }

  /** The log's own files, and those nearby that prove to be its too. */
  List<Sighting> sightWithOwn(List<RotationBookmark> known, Batch batch) throws IOException {
    List<FileStatus> own = log.list();
    List<Sighting> files = log.sightAll(own, batch);
    Set<String> found = files.stream().map(file -> file.fingerprint).collect(toSet());
    Map<String, List<RotationBookmark>> lost =
        known.stream()
            .filter(each -> mayHaveStrayed(each) && !found.contains(each.read.fingerprint))
            .collect(groupingBy(each -> each.read.fingerprint));
    Set<File> archives = known.stream().map(each -> placeOf(each.name)).collect(toSet());
    List<FileStatus> nearby = log.nearby(own, lost.isEmpty() ? log::isOwn : LogFiles::isFinished);
    if (!lost.isEmpty()) {
      files.addAll(strays(nearby, lost, archives, batch));
    }
    nearby.removeIf(status -> !isRotatedAway(status));
    Set<String> doubtful = new TreeSet<>();
    for (FileStatus status : nearby) {
      if (archives.contains(file(status).getParentFile())) {
        files.addAll(log.sightAll(Collections.singletonList(status), batch));
      } else {
        doubtful.add(String.valueOf(file(status).getParentFile()));
      }
    }
    doubtful.forEach(
        place ->
            batch.warnings.add(
                place
                    + " is not read, as nothing shows that its files are this log's. If they are, call it old or archive"));
    return files;
  }

  private File placeOf(String name) {
    return requireNonNull(log.directory.toPath().resolve(name).toFile().getParentFile());
  }

  /** Whether it has a name of the log, in a directory with no live one. */
  private boolean isRotatedAway(FileStatus status) {
    return log.isOwn(status.getPath().getName())
        && !log.hasLiveLog(requireNonNull(file(status).getParentFile()));
  }

  /** A compressed file that has been read cannot grow, so it is not looked for. */
  private boolean mayHaveStrayed(RotationBookmark bookmark) {
    File place = placeOf(bookmark.name);
    return !bookmark.isCopy()
        && !bookmark.name.isEmpty()
        && log.isOwn(new File(bookmark.name).getName())
        && (place.equals(log.directory) || !log.hasLiveLog(place))
        && (bookmark.stamp.isEmpty() || !RotatedName.isCompressed(bookmark.name));
  }

  /** A directory to which a file of the log has been rotated is its archive, whatever its name. */
  private List<Sighting> strays(
      List<FileStatus> nearby,
      Map<String, List<RotationBookmark>> lost,
      Set<File> archives,
      Batch batch) {
    List<Sighting> strays = new ArrayList<>();
    // What is wrong with other people's files is not ours to tell.
    for (Sighting file : log.sightAll(nearby, new Batch())) {
      List<RotationBookmark> alike = lost.get(file.fingerprint);
      if (isRotatedAway(file.status)) {
        File place = requireNonNull(file(file.status).getParentFile());
        if (!archives.contains(place) && (alike != null || isEditOfAny(file, lost))) {
          archives.add(place);
        }
      } else if (alike != null && continuesAny(file, alike, batch)) {
        file.stray = true;
        strays.add(file);
      }
    }
    return strays;
  }

  private boolean isEditOfAny(Sighting sighting, Map<String, List<RotationBookmark>> lost) {
    List<RotationBookmark> live =
        lost.values().stream()
            .flatMap(List::stream)
            .filter(each -> log.given.test(each.name) && !each.isLaterThan(sighting.status))
            .collect(toList());
    try (LiveFile file = log.openLive(sighting.status)) {
      for (RotationBookmark bookmark : live) {
        if (file.scan(Long.MAX_VALUE, bookmark.read.trail::endIn) > 0) {
          return true;
        }
      }
    } catch (IOException notKnownToBeOurs) {
      // It is looked at again while the bookmark is lost.
    }
    return false;
  }

  private boolean continuesAny(Sighting sighting, List<RotationBookmark> lost, Batch batch) {
    try (LiveFile file = log.openLive(sighting.status)) {
      for (RotationBookmark bookmark : lost) {
        if (bookmark.stamp.equals(sighting.stamp)
            || file.hashBefore(bookmark.read.end).equals(bookmark.read.check)) {
          return true;
        }
      }
    } catch (IOException e) {
      log.leaveUnread(sighting.status, e, batch);
    }
    return false;
  }
}

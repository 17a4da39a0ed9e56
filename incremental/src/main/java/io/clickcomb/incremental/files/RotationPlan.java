package io.clickcomb.incremental.files;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.clickcomb.hadoop.Work;
import io.clickcomb.incremental.source.Batch;
import io.clickcomb.incremental.source.Bookmarks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Works out what is new among rotating files. Wherever it lies, a file is the first of these that
 * fits:
 *
 * <ol>
 *   <li>a copy, if it is the beginning of another file that is there;
 *   <li>a bookmark's file, if it starts with all that the bookmark has read;
 *   <li>an edit of a bookmark's file, if its name and its lines lead back to that;
 *   <li>new.
 * </ol>
 *
 * <p>A file that changes under the plan waits for the next one, as if the listing had missed it.
 */
final class RotationPlan {
  /** A listing can miss a file that is being renamed, so a bookmark must outlive its file. */
  private static final long FORGET_AFTER_MILLIS = TimeUnit.DAYS.toMillis(7);

  /** How many of the newest plain files get a long trail. */
  private static final int LIVE_FILES = 8;

  /** The oldest first. */
  final List<NewLines> unread = new ArrayList<>();

  private final RotatingFiles source;
  private final Batch batch;
  private final RotationBookmarks known;
  private final Lineage lineage;
  private final List<Sighting> strangers = new ArrayList<>();
  private final List<Sighting> copies = new ArrayList<>();

  /** The batch gets the warnings, and the moves of the files that have nothing new. */
  RotationPlan(RotatingFiles source, Bookmarks bookmarks, Batch batch) throws IOException {
    this.source = source;
    this.batch = batch;
    known = new RotationBookmarks(bookmarks, batch.moves);
    List<Sighting> files = source.sight(known.unclaimed(), batch);
    files.sort(Comparator.comparingLong(file -> -file.status.getModificationTime()));
    files.stream()
        .filter(file -> !RotatedName.isCompressed(file.name))
        .limit(LIVE_FILES)
        .forEach(file -> file.trailLength = Trail.LONG);
    lineage = new Lineage(files);
    known.markUnchanged(files);
    files.stream()
        .collect(groupingBy(file -> file.fingerprint, LinkedHashMap::new, toList()))
        .values()
        .forEach(this::addAlike);
    List<Sighting> found = new ArrayList<>(copies);
    copies.clear();
    found.forEach(file -> attempt(file, () -> addCopy(file)));
    addStrangers();
    unread.sort(
        Comparator.comparingLong((NewLines lines) -> lines.file.status.getModificationTime())
            .thenComparing(lines -> lines.file.name, Comparator.reverseOrder()));
  }

  /** Takes the files of one fingerprint, and finds those that go on under a name of their log. */
  private void addAlike(List<Sighting> alike) {
    List<Sighting> files = new ArrayList<>();
    for (Sighting file : alike) {
      attempt(
          file,
          () -> {
            if (!known.has(file.fingerprint) && source.isForeign(file.status)) {
              batch.passedOver.add(file.name);
              return;
            }
            KnownDamagedFiles.unlessKnown(file.status, file::measure);
            boolean knownCopy = file.unchangedSince != null && file.unchangedSince.isCopy();
            (knownCopy ? copies : files).add(file);
          });
    }
    files.sort(
        Comparator.comparingLong((Sighting file) -> -file.content().end)
            .thenComparing(file -> file.unchangedSince == null));
    if (files.stream().anyMatch(file -> file.unchangedSince == null)) {
      try {
        Set<Sighting> found = Copies.among(files);
        copies.addAll(found);
        files.removeIf(found::contains);
      } catch (IOException rotatedMeanwhile) {
        batch.limited = true;
        return;
      }
    }
    files.sort(Comparator.comparing(file -> file.unchangedSince == null));
    files.forEach(file -> attempt(file, () -> addUnderItsName(file)));
  }

  private void addUnderItsName(Sighting file) throws IOException {
    RotationBookmark former =
        file.unchangedSince != null
            ? file.unchangedSince
            : known.continuedBy(file, each -> lineage.leads(each, file));
    if (former == null) {
      strangers.add(file);
    } else {
      goOn(file, former);
    }
  }

  /** Edits take their bookmarks last, since a backup made before the edit has the better claim. */
  private void addStrangers() {
    Edits edits = new Edits(source, lineage, known.unclaimed());
    Set<String> lostNames =
        known.unclaimed().stream()
            .filter(each -> !each.isCopy())
            .map(each -> each.name)
            .collect(toSet());
    Map<Sighting, Edits.Found> edited = new LinkedHashMap<>();
    for (Sighting file : strangers) {
      attempt(
          file,
          () -> {
            RotationBookmark former = known.continuedBy(file, unused -> true);
            Edits.Found edit = edits.find(file);
            if (former == null && known.hasCopyOf(file.content())) {
              copies.add(file);
            } else if (edit != null && (former == null || edit.start > former.read.end)) {
              edited.put(file, edit);
            } else if (former != null) {
              goOn(file, former);
            } else {
              add(file, known.freeKey(file.fingerprint), null, 0, null);
            }
          });
    }
    edited.forEach((file, edit) -> attempt(file, () -> addEdited(file, edit)));
    for (Sighting file : new ArrayList<>(copies)) {
      if (file.unchangedSince == null && lostNames.contains(file.name)) {
        attempt(file, () -> addIfCutShort(file, edits.find(file)));
      }
    }
  }

  private void addEdited(Sighting file, Edits.Found edit) throws IOException {
    if (edit.start == file.content().end
        && file.content().mayBeBeginningOf(edit.former.read)
        && !file.name.equals(edit.former.name)) {
      // Copytruncate's copy may have grown since the listing, so the original's bookmark must stay.
      copies.add(file);
      return;
    }
    if (!edit.exact && edit.start < file.content().end) {
      batch.warnings.add(
          file.name
              + " was edited, and has too few of the last lines that were read of it. It is read on by its lines' times");
    }
    boolean takesOver = !edit.former.isCopy() && known.claim(edit.former);
    add(
        file,
        takesOver ? edit.former.key : known.freeKey(file.fingerprint),
        edit.former,
        edit.start,
        headerAt(edit.start, file));
  }

  /** A file with a bookmark of its own keeps it, though another now starts with the same lines. */
  private void addCopy(Sighting file) throws IOException {
    RotationBookmark own =
        file.unchangedSince != null && file.unchangedSince.isCopy()
            ? null
            : known.continuedBy(
                file, each -> each.read.isSame(file.content()) && lineage.leads(each, file));
    if (own == null) {
      copies.add(file);
    } else {
      goOn(file, own);
    }
  }

  /** An edit can leave no more of a log than the lines that another starts with too. */
  private void addIfCutShort(Sighting copy, Edits.@Nullable Found cut) throws IOException {
    if (cut != null
        && cut.start == copy.content().end
        && cut.former.name.equals(copy.name)
        && copy.content().mayBeBeginningOf(cut.former.read)) {
      copies.remove(copy);
      addEdited(copy, cut);
    }
  }

  private void goOn(Sighting file, RotationBookmark former) throws IOException {
    add(file, former.key, former, former.read.end, former.header);
    known.claim(former);
  }

  private void add(
      Sighting file,
      String key,
      @Nullable RotationBookmark former,
      long start,
      @Nullable String header)
      throws IOException {
    long end = file.content().end;
    RotationBookmark atEnd =
        new RotationBookmark(
            key,
            file.content(),
            file.stray && former != null ? former.name : file.name,
            file.stamp,
            0,
            start == end
                ? header
                : header == null
                    ? headerAt(end, file)
                    : file.open(open -> open.lastHeader(start, end, header)));
    if (start == end) {
      known.store(atEnd);
    } else {
      unread.add(
          new NewLines(
              file, start, header, former == null ? Trail.parse("") : former.read.trail, atEnd));
    }
  }

  /** It goes by the content, since Pig's begin does not know the format. */
  private static @Nullable String headerAt(long offset, Sighting file) throws IOException {
    return file.open(LiveFile::startsWithComment)
        ? file.open(open -> open.lastHeader(0, offset, ""))
        : null;
  }

  private void attempt(Sighting file, Work step) {
    try {
      step.run();
    } catch (IOException e) {
      source.leaveUnread(file.status, e, batch);
    }
  }

  /**
   * Notes the copies, and the bookmarks whose files have gone. Until its lines are read, a copy may
   * turn out to be their only holder, so it takes those that the batch leaves for later.
   */
  void finish(List<NewLines> later) {
    Map<String, Long> readUpTo = new HashMap<>();
    later.forEach(lines -> readUpTo.merge(lines.file.fingerprint, lines.start, Math::min));
    for (Sighting copy : copies) {
      if (copy.unchangedSince != null
          || copy.content().end <= readUpTo.getOrDefault(copy.fingerprint, Long.MAX_VALUE)) {
        known.store(RotationBookmark.ofCopy(copy.content(), copy.name, copy.stamp));
      }
    }
    Set<String> readAnew =
        unread.stream()
            .filter(lines -> lines.start == 0)
            .map(lines -> lines.file.name)
            .collect(toSet());
    long now = source.clock.millis();
    for (RotationBookmark gone : known.unclaimed()) {
      if (gone.missingSince == 0) {
        known.store(gone.missingSince(now));
        if (!gone.isCopy()
            && !batch.limited
            && batch.unreadable.isEmpty()
            && readAnew.contains(gone.name)
            && gone.name.endsWith(Lineage.stem(gone.name))) {
          batch.warnings.add(
              gone.name
                  + " starts anew, and the file that had its name is not found. Lines that were added to that one since the last run are not read. If it was only edited, some are read twice");
        }
      } else if (now - gone.missingSince > FORGET_AFTER_MILLIS && batch.unreadable.isEmpty()) {
        // An unreadable file may be this one, and be mended any day.
        batch.moves.forget(gone.key);
      }
    }
  }
}

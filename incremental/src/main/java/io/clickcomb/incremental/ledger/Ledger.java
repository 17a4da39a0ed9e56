package io.clickcomb.incremental.ledger;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import java.io.IOException;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A consumer's history, as numbered files with one record each. A record is written only if its
 * number is free, which decides between racing runs. A snapshot sums up the older records, which
 * then move from {@code records} to {@code history}, so loading costs the same at any age.
 */
final class Ledger {
  private static final int SNAPSHOT_EVERY = 16;
  private static final int KEPT_RECORDS = 3000;

  private final Folder folder;
  private final String name;

  Ledger(Folder folder, String name) {
    this.folder = folder;
    this.name = name;
  }

  State load() throws IOException {
    while (true) {
      long snapshot = newestSnapshot();
      IOException failure = null;
      State state = null;
      try {
        state = loadFrom(snapshot);
      } catch (IOException e) {
        failure = e;
      }
      // If a new snapshot has appeared, another run moved records while we read them, so read
      // again.
      if (newestSnapshot() == snapshot) {
        if (state == null) {
          throw requireNonNull(failure);
        }
        return state;
      }
    }
  }

  private State loadFrom(long snapshot) throws IOException {
    if (snapshot == 0 && !numbers("history").isEmpty()) {
      throw LedgerFile.damaged(name + "/snapshots/* is missing");
    }
    State state = snapshot == 0 ? new State() : required(file("snapshots", snapshot), State.class);
    SortedSet<Long> records = numbers("records");
    while (!records.isEmpty() && state.number < records.last()) {
      String file = file("records", state.number + 1);
      Entry entry = required(file, Entry.class);
      if (entry.number != state.number + 1) {
        throw LedgerFile.damaged(name + "/" + file + " holds another record");
      }
      if (entry.kind == Entry.Kind.COMMIT && state.open == null) {
        throw LedgerFile.damaged(name + "/" + file + " commits a run that is not open");
      }
      state.apply(entry);
    }
    return state;
  }

  /** Publishes the entry after the state's last, and applies it. False if another came first. */
  boolean append(State state, Entry entry) throws IOException {
    entry.number = state.number + 1;
    // Publishing alone proves too little: once a snapshot has moved a record away, a long-paused
    // run can publish its number again. So check the snapshot too.
    if (!folder.publish(file("records", entry.number), LedgerFile.seal(entry))) {
      return false;
    }
    long snapshot = newestSnapshot();
    if (snapshot >= entry.number) {
      return false;
    }
    state.apply(entry);
    // Prefer a moment with no open run, which makes the snapshot smaller. Do not wait for ever,
    // since one is always open while runs keep failing.
    if (state.number - snapshot >= (state.open == null ? SNAPSHOT_EVERY : 2 * SNAPSHOT_EVERY)) {
      takeSnapshot(state, snapshot);
    }
    return true;
  }

  private void takeSnapshot(State state, long former) throws IOException {
    folder.publish(file("snapshots", state.number), LedgerFile.seal(state));
    for (long number : numbers("records").headSet(state.number + 1)) {
      byte[] record = folder.read(file("records", number));
      if (record != null && number > state.number - KEPT_RECORDS) {
        folder.publish(file("history", number), record);
      }
      folder.delete(file("records", number));
    }
    for (long number = Math.max(1, former - KEPT_RECORDS);
        number <= state.number - KEPT_RECORDS;
        number++) {
      folder.delete(file("history", number));
    }
    for (long older : numbers("snapshots").headSet(state.number)) {
      folder.delete(file("snapshots", older));
    }
  }

  /** Null for a record that is too old to be kept. */
  @Nullable Entry find(long number) throws IOException {
    // Read history last, since the record may move there meanwhile. Prefer it, since a run that
    // lost a race may then leave the same number in records.
    byte[] recent = folder.read(file("records", number));
    byte[] moved = folder.read(file("history", number));
    if (moved != null) {
      return LedgerFile.open(moved, Entry.class, name + "/" + file("history", number));
    }
    return recent == null
        ? null
        : LedgerFile.open(recent, Entry.class, name + "/" + file("records", number));
  }

  private <T> T required(String file, Class<T> type) throws IOException {
    byte[] bytes = folder.read(file);
    if (bytes == null) {
      throw LedgerFile.damaged(name + "/" + file + " is missing");
    }
    return LedgerFile.open(bytes, type, name + "/" + file);
  }

  private long newestSnapshot() throws IOException {
    SortedSet<Long> snapshots = numbers("snapshots");
    return snapshots.isEmpty() ? 0 : snapshots.last();
  }

  private SortedSet<Long> numbers(String directory) throws IOException {
    return folder.list(directory).stream()
        .filter(file -> file.matches("\\d{12}"))
        .map(Long::valueOf)
        .collect(toCollection(TreeSet::new));
  }

  private static String file(String directory, long number) {
    return String.format(Locale.ROOT, "%s/%012d", directory, number);
  }
}

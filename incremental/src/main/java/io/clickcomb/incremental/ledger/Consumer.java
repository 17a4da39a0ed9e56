package io.clickcomb.incremental.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.clickcomb.core.option.Options;
import io.clickcomb.hadoop.Mounts;
import io.clickcomb.incremental.source.Batch;
import io.clickcomb.incremental.source.Bookmarks;
import io.clickcomb.incremental.source.RunOptions;
import io.clickcomb.incremental.source.Slice;
import io.clickcomb.incremental.source.Source;
import io.clickcomb.incremental.source.Verdict;
import java.io.IOException;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongPredicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A named reader of some inputs, whose runs are recorded in a ledger. A run's number is that of its
 * begin record, and its commit must be the very next record. So once a later begin has taken that
 * number, the earlier run cannot commit, and no lock or clock is needed.
 */
public final class Consumer {
  private static final Logger LOG = LoggerFactory.getLogger(Consumer.class);

  /**
   * For how many records a run's receipts are kept. The tasks of a run that was just taken over may
   * still be writing theirs.
   */
  private static final int RECEIPTS_KEPT_FOR = 16;

  private static final String OWNER = "owner";

  private final Path directory;
  private final Folder folder;
  private final Ledger ledger;
  private final Receipts receipts;

  private final Clock clock;

  Consumer(Path directory, Folder folder, Clock clock) {
    this.clock = clock;
    this.directory = directory;
    this.folder = folder;
    ledger = new Ledger(folder, directory.toString());
    receipts = new Receipts(folder);
  }

  public static Consumer at(Path path, Configuration conf) throws IOException {
    Path directory =
        path.toUri().getScheme() == null ? path.getFileSystem(conf).makeQualified(path) : path;
    directory = Mounts.resolve(directory, conf);
    Folder folder = Folder.at(directory, conf);
    return new Consumer(
        directory.getFileSystem(conf).makeQualified(directory), folder, Clock.systemUTC());
  }

  public Path directory() {
    return directory;
  }

  /** Null until a server that checks rights has used this consumer. */
  public @Nullable String owner() throws IOException {
    byte[] name = folder.read(OWNER);
    return name == null ? null : new String(name, UTF_8).trim();
  }

  /** Returns the owner, who is another user if that one came first. */
  public String claim(String user) throws IOException {
    folder.publish(OWNER, (user + "\n").getBytes(UTF_8));
    return requireNonNull(owner());
  }

  public Set<String> knownInputs() throws IOException {
    State state = ledger.load();
    Set<String> inputs = new TreeSet<>(state.bookmarks.keySet());
    if (state.open != null) {
      inputs.addAll(state.open.batches.keySet());
    }
    return inputs;
  }

  public Set<String> knownOutputs() throws IOException {
    State state = ledger.load();
    Set<String> outputs = new TreeSet<>(state.outputs);
    if (state.open != null) {
      outputs.addAll(state.open.outputs);
    }
    return outputs;
  }

  /**
   * Starts a run, with a batch of what is new. If the last run never ended, this one takes over its
   * batch.
   */
  public RunSummary begin(
      List<String> inputs, List<String> outputs, RunOptions options, Tables tables)
      throws IOException {
    State state = ledger.load();
    finishCleaning(state, tables);
    Entry unfinished = state.open;
    if (unfinished != null) {
      checkTakeover(unfinished, inputs, options);
    }
    new Outputs(ledger, state, directory.toString()).checkBeforeRun(outputs, tables);
    Entry begin = Entry.of(Entry.Kind.BEGIN, clock);
    begin.outputs = outputs;
    begin.options = options.text;
    for (String input : inputs) {
      try (Source<?> source =
          options.clean == null ? tables.open(input) : tables.openToClean(input, options)) {
        Bookmarks bookmarks = state.bookmarksOf(input);
        source.admit(directory, bookmarks, options);
        Batch batch =
            unfinished == null
                ? source.plan(bookmarks, options)
                : requireNonNull(unfinished.batches.get(input));
        begin.batches.put(input, batch);
        begin.undo.put(input, batch.moves.undoing(bookmarks));
      }
    }
    append(state, begin);
    receipts.discardThrough(begin.number - RECEIPTS_KEPT_FOR);
    RunSummary run = RunSummary.of(begin);
    run.previousRun = state.runs.last();
    run.leavesBacklog |= unfinished != null;
    begin.batches.values().stream()
        .filter(batch -> !batch.passedOver.isEmpty())
        .forEach(
            batch ->
                run.warnings.add(
                    "passed over, since no access log is in them: "
                        + String.join(", ", batch.passedOver)));
    run.folding = state.runs.size() >= options.foldEvery;
    if (unfinished != null) {
      LOG.warn(
          "{} takes over the batch of run {}, which never ended.",
          name(run.run),
          unfinished.number);
    }
    LOG.info("{} has begun: {}.", name(run.run), run.size());
    return run;
  }

  private void checkTakeover(Entry unfinished, List<String> inputs, RunOptions options)
      throws IOException {
    long age = clock.millis() - unfinished.time;
    if (options.takeoverMillis > 0 && age < options.takeoverMillis) {
      throw new IOException(
          name(unfinished.number)
              + " began "
              + age / 1000
              + " s ago and is still open, which is within the option takeover. Wait, or call incremental_abort.");
    }
    if (!unfinished.batches.keySet().equals(new HashSet<>(inputs))) {
      throw new IOException(
          name(unfinished.number)
              + " is unfinished, and has other inputs: "
              + unfinished.batches.keySet()
              + ". Run that script again, or call incremental_abort.");
    }
  }

  /** The options are {@code force} and {@code folds}. */
  public RunSummary commit(long run, String optionText, Tables tables) throws IOException {
    Options options = Options.parse(optionText, "force", "folds");
    Entry commit = Entry.of(Entry.Kind.COMMIT, clock);
    commit.folds = options.get("folds", Options::flag).orElse(false);
    boolean force = options.get("force", Options::flag).orElse(false);
    State state = ledger.load();
    Entry begin = state.open;
    if (begin == null || begin.number != run) {
      throw cannotCommit(run);
    }
    RunSummary summary = RunSummary.of(begin);
    try {
      Map<String, String> unreadable = receipts.unreadableInputs(begin);
      if (!force) {
        receipts.requireAll(begin);
        new Outputs(ledger, state, directory.toString())
            .checkBeforeCommit(begin, commit.folds, tables);
        refuseToDelete(unreadable, begin, tables);
      }
      summary.warnings.addAll(unreadable.values());
    } catch (IOException e) {
      // If a later run has begun, it may have deleted our receipts. Then report the take-over
      // instead.
      throw ledger.load().number == run ? e : cannotCommit(run);
    }
    if (!record(state, commit, summary, tables) && !isCommitted(run)) {
      throw cannotCommit(run);
    }
    LOG.info("{} is committed: {}.", name(run), summary.size());
    summary.warnings.forEach(warning -> LOG.warn("{}: {}", name(run), warning));
    return summary;
  }

  /** Appends the commit, and tidies up. False if another record came first. */
  private boolean record(State state, Entry commit, RunSummary summary, Tables tables)
      throws IOException {
    try {
      if (!ledger.append(state, commit)) {
        return false;
      }
      receipts.discardThrough(summary.run);
      finishCleaning(state, tables);
    } catch (IOException | IllegalArgumentException e) {
      // If the commit was recorded, only warn: a caller that saw a failure might deliver the batch
      // again.
      if (!isCommitted(summary.run)) {
        throw e;
      }
      summary.warnings.add("tidying up failed, and is left to the next run: " + e.getMessage());
    }
    return true;
  }

  /** Whether the run's commit was recorded, even if its output has expired since. */
  private boolean isCommitted(long run) throws IOException {
    Entry next = ledger.find(run + 1);
    return next != null && next.kind == Entry.Kind.COMMIT;
  }

  private static void refuseToDelete(Map<String, String> unreadable, Entry begin, Tables tables)
      throws IOException {
    if (new RunOptions(begin.options).clean != RunOptions.Clean.DELETE) {
      return;
    }
    for (Map.Entry<String, String> input : unreadable.entrySet()) {
      try (Source<?> source = tables.open(input.getKey())) {
        if (source.mayHaveWrongFormat()) {
          throw new IOException(
              input.getValue()
                  + ". A commit would delete these files. Mend the format and run again, or commit with force=true.");
        }
      }
    }
  }

  private IOException cannotCommit(long run) throws IOException {
    Entry next = ledger.find(run + 1);
    String reason =
        next == null
            ? "it is not open"
            : next.kind == Entry.Kind.BEGIN
                ? "run " + next.number + " has begun since, and taken over its batch"
                : "it has had its " + next.kind.name().toLowerCase(Locale.ROOT);
    return new IOException(name(run) + " cannot commit: " + reason + ".");
  }

  private void finishCleaning(State state, Tables tables) throws IOException {
    Entry committed = state.uncleaned;
    if (committed == null) {
      return;
    }
    Entry clean = Entry.of(Entry.Kind.CLEAN, clock);
    RunOptions options = new RunOptions(committed.options);
    for (Map.Entry<String, Batch> input : committed.batches.entrySet()) {
      try (Source<?> source = tables.openToClean(input.getKey(), options)) {
        clean.changes.put(
            input.getKey(),
            source.clean(directory, input.getValue(), state.bookmarksOf(input.getKey()), options));
      }
    }
    // Losing the race for this record is harmless, since the other run has cleaned the same input.
    ledger.append(state, clean);
  }

  /** Returns the run that was open, or -1. */
  public long abort() throws IOException {
    State state = ledger.load();
    long open = state.open == null ? -1 : state.open.number;
    if (open >= 0) {
      append(state, Entry.of(Entry.Kind.ABORT, clock));
      LOG.info("{} is aborted.", name(open));
    }
    return open;
  }

  /** The options are {@code to_run} and {@code unfold}. Returns the last run that counts, or -1. */
  public long reset(String optionText, Tables tables) throws IOException {
    Options options = Options.parse(optionText, "to_run", "unfold");
    long run = options.get("to_run", text -> Options.count(text, Integer.MAX_VALUE)).orElse(-1);
    long fold = options.get("unfold", text -> Options.count(text, Integer.MAX_VALUE)).orElse(-1);
    if (run >= 0 && fold >= 0) {
      throw new IllegalArgumentException("give the option to_run or unfold, not both.");
    }
    State state = ledger.load();
    History history = new History(ledger, state);
    Entry reset =
        fold < 0 ? history.resetTo(run, clock, tables) : history.unfold(fold, clock, tables);
    append(state, reset);
    LOG.warn("{} is reset to {}.", directory, reset.toRun < 0 ? "its start" : "run " + reset.toRun);
    return reset.toRun;
  }

  private void append(State state, Entry entry) throws IOException {
    if (!ledger.append(state, entry)) {
      throw new IOException(
          "another run of "
              + directory
              + " wrote record "
              + entry.number
              + " at the same moment, and came first. Try again.");
    }
  }

  /** Whether a begin would find something to read. */
  public boolean hasWaiting(List<String> inputs, RunOptions options, Tables tables)
      throws IOException {
    State state = ledger.load();
    for (String input : inputs) {
      try (Source<?> source = tables.open(input)) {
        if (state.open != null
            || !source.plan(state.bookmarksOf(input), options).slices.isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }

  /** The committed runs whose output has not expired. */
  public RunNumbers committed() throws IOException {
    return ledger.load().runs;
  }

  /** Whether the ledger has any record. */
  public boolean hasBegun() throws IOException {
    return ledger.load().number > 0;
  }

  /**
   * A test for this consumer's runs that no longer count, and may be dropped. One that a view has
   * shown waits out its grace period, unless the option {@code force} is set.
   */
  public LongPredicate expired(String optionText) throws IOException {
    boolean force = Options.parse(optionText, "force").get("force", Options::flag).orElse(false);
    State state = ledger.load();
    long now = clock.millis();
    state.replaced.removeIf(runs -> force || runs.keptUntil <= now);
    Outputs outputs = new Outputs(ledger, state, directory.toString());
    return run ->
        state.replaced.stream().noneMatch(kept -> kept.runs.contains(run))
            && outputs.isExpired(run);
  }

  public List<RunSummary> status() throws IOException {
    return new History(ledger, ledger.load()).runs();
  }

  /** What the run reads of this input, or null if that is not one of its inputs. */
  @Nullable List<Slice> slices(long run, String input) throws IOException {
    Entry begin = ledger.find(run);
    if (begin == null || begin.kind != Entry.Kind.BEGIN) {
      throw new IOException("there is no " + name(run) + ".");
    }
    Batch batch = begin.batches.get(input);
    return batch == null ? null : batch.slices;
  }

  void leaveReceipt(long run, String name, Verdict verdict) throws IOException {
    try {
      receipts.leave(run, name, verdict);
    } catch (IOException e) {
      // The receipts of a run that has ended are deleted, even while they are written. Each file
      // system fails in its own way then, so ask the ledger. The run's commit will report its end.
      if (ledger.find(run + 1) == null) {
        throw e;
      }
    }
  }

  private String name(long run) {
    return "run " + run + " of " + directory;
  }
}

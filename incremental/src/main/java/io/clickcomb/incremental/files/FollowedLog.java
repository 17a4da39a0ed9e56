package io.clickcomb.incremental.files;

import static java.util.stream.Collectors.toList;

import io.clickcomb.incremental.source.Batch;
import io.clickcomb.incremental.source.Bookmarks;
import java.io.File;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A local log and its rotated files, for a reader that keeps its own bookmarks and polls. */
public final class FollowedLog {
  /** A change of permissions, or two writes in one tick of the clock, show in no listing. */
  private static final long FULL_LOOK_NANOS = TimeUnit.MINUTES.toNanos(1);

  private final PolledLog files;
  private final Consumer<String> warnings;
  private Set<String> told = Collections.emptySet();
  private @Nullable Set<String> planned;
  private long lastFullLook = System.nanoTime();

  /**
   * The log is the files of the directory with the given names. Rotation may move them to the old
   * ones.
   */
  public FollowedLog(
      File directory, Predicate<String> given, List<File> oldDirectories, Consumer<String> warnings)
      throws IOException {
    files = new PolledLog(directory, given, oldDirectories);
    this.warnings = warnings;
  }

  /**
   * What lies past the bookmarks, oldest first. It updates the bookmarks of files that have nothing
   * new. While no file changes it gives nothing, so read all that it gives, or call {@link
   * #startOver}.
   */
  public List<UnreadLines> unread(Map<String, String> bookmarks) throws IOException {
    if (System.nanoTime() - lastFullLook > FULL_LOOK_NANOS) {
      startOver();
    }
    Set<String> versions = files.versions();
    if (versions.equals(planned)) {
      return Collections.emptyList();
    }
    Batch batch = new Batch();
    RotationPlan plan = new RotationPlan(files, Bookmarks.of(bookmarks), batch);
    plan.finish(plan.unread);
    batch.moves.applyTo(bookmarks);
    planned = versions;
    Set<String> problems = new LinkedHashSet<>(batch.warnings);
    batch.unreadableWarning().ifPresent(problems::add);
    problems.stream().filter(problem -> !told.contains(problem)).forEach(warnings);
    told = problems;
    return plan.unread.stream().map(lines -> new UnreadLines(files, lines)).collect(toList());
  }

  /** Makes the next call look at every file afresh. */
  public void startOver() {
    planned = null;
    files.forgetFingerprints();
    lastFullLook = System.nanoTime();
  }
}

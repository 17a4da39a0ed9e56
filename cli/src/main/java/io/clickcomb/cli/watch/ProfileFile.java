package io.clickcomb.cli.watch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.clickcomb.cli.flow.Run;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.workspace.WholeFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;

/** Keeps the file of {@code --profile} up to date. */
final class ProfileFile {
  private static final String MARK = "<meta name=\"generator\" content=\"clickcomb profile\">";
  private static final int HEAD_BYTES = 500;

  private final Path file;
  private final ProfilePage page = new ProfilePage();
  private final Timer timer = new Timer("profile", true);
  private @Nullable Run run;
  private @Nullable Run lastEnded;
  private boolean closed;

  ProfileFile(Path file) throws IOException {
    this.file = file;
    requireOurs();
    timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            refresh();
          }
        },
        1000,
        1000);
  }

  synchronized void follow(Run next) {
    // A busy stream would otherwise never show a whole run.
    refresh();
    run = next;
    refresh();
  }

  private synchronized void refresh() {
    Run shown = run;
    if (closed || shown == null || shown.equals(lastEnded)) {
      return;
    }
    boolean ended = shown.state().hasEnded();
    if (lastEnded != null && !ended && shown.steps().isEmpty()) {
      return; // The last run stays on the page until this one has something to show.
    }
    try {
      write(shown);
      lastEnded = ended ? shown : lastEnded;
    } catch (IOException expected) {
      // The next second tries again, and the last try is reported.
    }
  }

  private void requireOurs() throws IOException {
    if (Files.exists(file) && Files.size(file) > 0) {
      try (InputStream in = Files.newInputStream(file)) {
        if (!new String(in.readNBytes(HEAD_BYTES), UTF_8).contains(MARK)) {
          throw new IOException(
              file + " is not a profile, and would be replaced. Move it, or name another file.");
        }
      }
    }
  }

  private void write(Run shown) throws IOException {
    String html = page.render(shown, !closed);
    requireOurs();
    WholeFile.replace(file, aside -> Files.writeString(aside, html));
  }

  synchronized void close() {
    closed = true;
    timer.cancel();
    try {
      write(requireNonNull(run));
      Terminal.say("the profile is in " + file);
    } catch (IOException e) {
      Terminal.say("cannot write the profile: " + e.getMessage());
    }
  }
}

package io.clickcomb.cli.hive;

import io.clickcomb.cli.terminal.Failure;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Keeps Derby away from a full disk, on which it can wait for ever. */
final class FreeSpace {
  /** A new metastore takes half of this. */
  private static final long MEGABYTES_TO_START = 8;

  /** Enough for Derby's next log file, and for a clean shutdown. */
  private static final long MEGABYTES_TO_GO_ON = 2;

  private static final Duration PAUSE = Duration.ofMillis(200);

  private final Path warehouse;

  private volatile boolean watching = true;

  FreeSpace(Path warehouse) {
    this.warehouse = warehouse;
  }

  /** Fails now if there is too little, and ends the command if it runs out later. */
  void require() {
    if (isBelow(MEGABYTES_TO_START)) {
      throw shortage();
    }
    Thread watch =
        new Thread(
            () -> {
              while (watching) {
                if (hasRunOut()) {
                  throw shortage();
                }
                LockSupport.parkNanos(PAUSE.toNanos());
              }
            },
            "free space");
    watch.setDaemon(true);
    watch.start();
  }

  void stopWatching() {
    watching = false;
  }

  boolean hasRunOut() {
    return isBelow(MEGABYTES_TO_GO_ON);
  }

  /** A file system that does not tell its size gives zero for all. */
  private boolean isBelow(long megabytes) {
    return warehouse.toFile().getUsableSpace() < megabytes << 20
        && warehouse.toFile().getTotalSpace() > 0;
  }

  private Failure shortage() {
    return new Failure(
        "the disk of the warehouse "
            + warehouse
            + " is full. Free "
            + MEGABYTES_TO_START
            + " MB or more, and run again.");
  }
}

package io.clickcomb.core.log;

import java.util.Locale;

/** What a log collector puts around a server's line. */
public enum Envelope {
  NONE,
  /** A line is read as it stands if it can be, and otherwise out of whichever envelope it has. */
  AUTO,
  /** Kubernetes' container logs. */
  CRI,
  /** Docker's json-file. */
  DOCKER,
  SYSLOG,
  /** Its text looks like syslog's. With {@code -o json} the line is under MESSAGE. */
  JOURNALCTL,
  /** A bare time or a container's name, as the logs commands of Docker and Kubernetes print. */
  PREFIX;

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}

package io.clickcomb.cli;

import java.nio.file.Path;

/** Where the scripts and jars are, in a checkout or a release. The launcher tells. */
final class Installation {
  private Installation() {}

  static Path script(String name) {
    return Path.of(System.getProperty("clickcomb.home"), "scripts", "hql", name + ".hql");
  }

  /** The directory of the jars that users install. */
  static Path jars() {
    return Path.of(System.getProperty("clickcomb.lib"));
  }
}

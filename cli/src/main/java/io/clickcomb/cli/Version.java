package io.clickcomb.cli;

import picocli.CommandLine.IVersionProvider;

/** The release, from the jar's manifest. */
final class Version implements IVersionProvider {
  @Override
  public String[] getVersion() {
    return new String[] {"clickcomb " + Version.class.getPackage().getImplementationVersion()};
  }
}

package dev.pigsmith.cli;

import picocli.CommandLine.IVersionProvider;

/** The version in the manifest of the launcher's jar. */
final class Version implements IVersionProvider {
  @Override
  public String[] getVersion() {
    return new String[] {"pigsmith " + Version.class.getPackage().getImplementationVersion()};
  }
}

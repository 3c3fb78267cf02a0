package dev.pigsmith.cli;

import dev.pigsmith.udf.internal.Catalog;
import org.apache.pig.impl.PigContext;

/** Makes the bare names in a script mean Pigsmith's functions. */
final class OurNames {
  private OurNames() {}

  /** A user's default-package classes and udf.import.list still come first. */
  static void install() {
    PigContext.initializeImportList(String.join(":", Catalog.PACKAGES.values()));
  }
}

package dev.pigsmith.engines.besidestock;

/** One of Pig's engines, in local mode. */
enum Engine {
  MAPREDUCE("local", 1000),
  TEZ("tez_local", 100);

  /** The value of Pig's {@code -x}. */
  final String execType;

  /** Pig leaks memory, and Tez also threads, so a JVM runs no more scripts than this. */
  final int scriptsPerJvm;

  Engine(String execType, int scriptsPerJvm) {
    this.execType = execType;
    this.scriptsPerJvm = scriptsPerJvm;
  }
}

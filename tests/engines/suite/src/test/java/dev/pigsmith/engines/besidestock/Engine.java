package dev.pigsmith.engines.besidestock;

/** One of Pig's engines, in local mode. */
enum Engine {
  MAPREDUCE("local"),
  TEZ("tez_local");

  /** The value of Pig's {@code -x}. */
  final String execType;

  Engine(String execType) {
    this.execType = execType;
  }
}

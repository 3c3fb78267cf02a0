package dev.pigsmith.engines.besidestock;

/** How far stock Pig keeps the order of a relation's rows. */
enum Order {
  /** Any order is right. */
  FREE,
  /** Several reducers hold the sorted rows, and a random sample has divided them. */
  SORTED,
  /** Several map tasks hold the rows of one file, each its own split. */
  SPLIT_FILE,
  /** One task holds all the rows, and a file of them is too small to be split. */
  ONE_TASK;

  /** The order after the rows may have gone through a file, whose splits Pig numbers by size. */
  Order afterAFile() {
    return this == ONE_TASK ? this : FREE;
  }

  /** Whether each task gets the same rows in the same order in every run. */
  boolean repeats() {
    return this == SPLIT_FILE || this == ONE_TASK;
  }
}

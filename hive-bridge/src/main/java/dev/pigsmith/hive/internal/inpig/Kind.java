package dev.pigsmith.hive.internal.inpig;

/** The three kinds of Hive's functions, and the wrapper for each. */
public enum Kind {
  SCALAR("a scalar function", "HiveUDF"),
  TABLE("a table function", "HiveUDTF"),
  AGGREGATE("an aggregate", "HiveUDAF");

  final String description;
  private final String wrapper;

  Kind(String description, String wrapper) {
    this.description = description;
    this.wrapper = wrapper;
  }

  /** What DEFINE says for a Hive function of this kind. */
  public String definition(String function) {
    return wrapper + "('" + function + "')";
  }
}

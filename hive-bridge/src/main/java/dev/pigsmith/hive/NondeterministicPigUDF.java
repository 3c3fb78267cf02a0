package dev.pigsmith.hive;

import org.apache.hadoop.hive.ql.udf.UDFType;

/**
 * {@link PigUDF} for a function with Pig's {@code @Nondeterministic}, such as RANDOM. Engines read
 * that property from the class, and Spark allows such a call in fewer places.
 */
@UDFType(deterministic = false)
public class NondeterministicPigUDF extends PigUDF {
  public NondeterministicPigUDF() {}

  protected NondeterministicPigUDF(String definition) {
    super(definition);
  }
}

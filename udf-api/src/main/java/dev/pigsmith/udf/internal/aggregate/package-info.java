/** Runs an aggregate on a whole group, as an accumulator, and in the combiner. */
package dev.pigsmith.udf.internal.aggregate;

/** Builds, reads, copies, measures and prints Pig's values. Nothing here is promised to authors. */
package dev.pigsmith.udf.data;

/** Pig's rules for equality, order and numbers, and a sort that spills. These names are stable. */
package dev.pigsmith.udf.spi;

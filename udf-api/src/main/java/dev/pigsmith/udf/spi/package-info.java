/**
 * Pig's values for built-ins and bridges: types, number conversion, equality and order, messages
 * and warnings. A minor release may change it.
 */
package dev.pigsmith.udf.spi;

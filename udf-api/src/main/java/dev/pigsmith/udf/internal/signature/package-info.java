/** Reads the methods of a function's class. */
package dev.pigsmith.udf.internal.signature;

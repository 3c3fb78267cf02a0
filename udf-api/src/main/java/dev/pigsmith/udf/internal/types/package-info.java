/** Converts arguments, and checks results against their declared types. */
package dev.pigsmith.udf.internal.types;

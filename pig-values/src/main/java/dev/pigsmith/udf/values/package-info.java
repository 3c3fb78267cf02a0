/**
 * The one owner of each rule about values: reading text, widening, fitting a declared type and
 * matching names. Nothing here is promised to authors.
 */
package dev.pigsmith.udf.values;

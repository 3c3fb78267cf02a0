/** Brings a function's files to its tasks. */
package dev.pigsmith.udf.internal.files;

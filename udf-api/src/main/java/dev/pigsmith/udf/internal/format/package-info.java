/** Binds the methods that the author of a loader or a storer writes. */
package dev.pigsmith.udf.internal.format;

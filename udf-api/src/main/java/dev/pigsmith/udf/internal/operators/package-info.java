/**
 * Faster operators that take the place of Pig's in a script that calls the kit's functions. They
 * give the same rows and warnings. The functions may belong to any copy of the kit, so these
 * classes speak to them only in types of Pig's and the JDK's.
 */
package dev.pigsmith.udf.internal.operators;

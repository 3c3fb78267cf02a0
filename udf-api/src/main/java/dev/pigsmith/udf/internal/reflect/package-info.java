/** Reads an author's classes: their generic types, fields, getters and constructors. */
package dev.pigsmith.udf.internal.reflect;

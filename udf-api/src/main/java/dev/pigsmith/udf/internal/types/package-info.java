/**
 * The mapping between Pig's types and Java's. {@link dev.pigsmith.udf.internal.types.JavaTypes}
 * picks a {@link dev.pigsmith.udf.internal.types.JavaType} for a parameter or a result, and that
 * gives a conversion for each call site.
 */
package dev.pigsmith.udf.internal.types;

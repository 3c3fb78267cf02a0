/** Chooses an overload for a call, binds it to its arguments, and runs a scalar function. */
package dev.pigsmith.udf.internal.call;

/** Joins the contracts to the code that runs them. */
package dev.pigsmith.udf.internal.wiring;

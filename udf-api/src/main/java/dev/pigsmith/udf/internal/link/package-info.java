/**
 * The interfaces through which the contracts reach the code that runs them. That code depends on
 * the contracts' package, so the contracts may not name it.
 */
package dev.pigsmith.udf.internal.link;

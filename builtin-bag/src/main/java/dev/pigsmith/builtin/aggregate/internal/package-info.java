/** The states of the aggregates: exact quantiles, and the sketches. */
package dev.pigsmith.builtin.aggregate.internal;

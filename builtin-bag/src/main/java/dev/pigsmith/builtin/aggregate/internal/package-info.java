/** The states of the aggregates: what spills, and the sketches. */
package dev.pigsmith.builtin.aggregate.internal;

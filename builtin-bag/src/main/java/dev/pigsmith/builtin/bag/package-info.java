/** Pig's own aggregates, and the functions on bags, tuples and maps. */
package dev.pigsmith.builtin.bag;

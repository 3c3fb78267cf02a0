/** Reads OVER's clauses, and computes their columns. */
package dev.pigsmith.builtin.window.internal;

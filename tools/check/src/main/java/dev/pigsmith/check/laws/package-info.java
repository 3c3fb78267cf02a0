/** Runs an aggregate along each of Pig's paths, for {@code checkLaws} and {@code check} alike. */
package dev.pigsmith.check.laws;

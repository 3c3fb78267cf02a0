/** Starts processes and builds jars, for the project's own tests and benchmarks. */
package dev.pigsmith.support;

/** Times calls and whole jobs beside stock Pig's. */
package dev.pigsmith.benchmarks;

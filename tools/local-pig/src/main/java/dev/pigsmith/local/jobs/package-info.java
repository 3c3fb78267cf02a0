/** Starts, follows and stops the MapReduce jobs that run in this JVM. */
package dev.pigsmith.local.jobs;

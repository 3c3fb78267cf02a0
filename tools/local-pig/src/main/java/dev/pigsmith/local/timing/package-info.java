/** Measures where the time of this JVM's tasks goes, and what they shuffle. */
package dev.pigsmith.local.timing;

/** Checks that Hive can run here, and words its failures. */
package dev.pigsmith.hive.internal.runtime;

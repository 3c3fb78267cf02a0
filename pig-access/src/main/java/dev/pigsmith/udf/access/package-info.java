/**
 * The walk over Pig's plans, and the reaches into the private parts of Pig, Hadoop, Spark and Joda:
 * private fields and keys, and side effects that serve as events. Check each class against the
 * source of a new version.
 */
package dev.pigsmith.udf.access;

/** Calls a Hive function from Pig. */
package dev.pigsmith.hive.internal.inpig;

/** The one mapping between Pig's types and Hive's, for both directions. */
package dev.pigsmith.hive.internal.types;

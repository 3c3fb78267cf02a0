/** Hive's functions in Pig, and Pig's functions in Hive and Spark SQL. */
package dev.pigsmith.hive;

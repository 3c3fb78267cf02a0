/** Calls a Pig function from a SQL engine. */
package dev.pigsmith.hive.internal.insql;

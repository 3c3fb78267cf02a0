/** Reads and writes Parquet, on Apache's library, which the bundle does not hold. */
package dev.pigsmith.storage.internal.parquet;

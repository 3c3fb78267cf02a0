/** Reads and writes CSV. */
package dev.pigsmith.storage.internal.csv;

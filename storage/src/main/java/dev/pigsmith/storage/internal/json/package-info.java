/** Reads and writes JSON. */
package dev.pigsmith.storage.internal.json;

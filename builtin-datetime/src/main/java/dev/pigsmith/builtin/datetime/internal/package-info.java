/** Reads and writes dates by patterns and in ISO 8601. */
package dev.pigsmith.builtin.datetime.internal;

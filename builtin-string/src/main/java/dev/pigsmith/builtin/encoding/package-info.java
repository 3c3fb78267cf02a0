/** The hashes of bytes, and the ways to write bytes as text. */
package dev.pigsmith.builtin.encoding;

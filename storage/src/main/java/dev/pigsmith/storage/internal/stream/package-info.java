/** The line format of STREAM. */
package dev.pigsmith.storage.internal.stream;

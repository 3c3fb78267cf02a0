/** Runs a production script with stand-ins for the files that it reads and writes. */
package dev.pigsmith.test.internal;

/** Runs Pig in this JVM, for the launcher and the test kit. */
package dev.pigsmith.local;

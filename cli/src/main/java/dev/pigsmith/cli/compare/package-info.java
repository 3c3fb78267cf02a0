/** Runs a script on stock's functions and on ours, and says what differs. */
package dev.pigsmith.cli.compare;

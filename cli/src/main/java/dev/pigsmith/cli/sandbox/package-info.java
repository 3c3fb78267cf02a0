/** Lets a script run without changing anything outside one folder. */
package dev.pigsmith.cli.sandbox;

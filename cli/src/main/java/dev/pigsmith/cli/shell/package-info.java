/** Grunt on a terminal. */
package dev.pigsmith.cli.shell;

/** Standard output and standard error. */
package dev.pigsmith.cli.terminal;

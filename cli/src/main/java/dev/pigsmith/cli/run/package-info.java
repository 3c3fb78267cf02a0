/** Starts Pig with the launcher's names, settings and engines. */
package dev.pigsmith.cli.run;

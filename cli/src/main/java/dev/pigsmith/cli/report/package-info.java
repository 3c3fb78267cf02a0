/** Turns Pig's log, progress and failures into a few lines. */
package dev.pigsmith.cli.report;

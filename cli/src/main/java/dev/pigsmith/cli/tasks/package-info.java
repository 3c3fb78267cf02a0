/** Follows and stops the tasks of local MapReduce jobs, from inside them. */
package dev.pigsmith.cli.tasks;

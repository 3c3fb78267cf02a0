/** Finds script files, brings them to tasks, and converts their results. */
package dev.pigsmith.scripting.internal;

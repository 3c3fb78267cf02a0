/** Examines the functions of a jar in a guarded process, with no test written. */
package dev.pigsmith.check;

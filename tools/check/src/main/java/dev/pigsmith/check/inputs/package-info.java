/** Finds the types that a function may take, and generates and shrinks values of them. */
package dev.pigsmith.check.inputs;

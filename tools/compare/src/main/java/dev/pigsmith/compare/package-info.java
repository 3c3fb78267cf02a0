/**
 * Records what a script does on stock's functions and on Pigsmith's, and sets the two side by side.
 */
package dev.pigsmith.compare;

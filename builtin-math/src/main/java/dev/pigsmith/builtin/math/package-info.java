/** The functions on numbers. */
package dev.pigsmith.builtin.math;

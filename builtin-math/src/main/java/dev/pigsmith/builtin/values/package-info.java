/** The functions that choose among values of any one type. */
package dev.pigsmith.builtin.values;

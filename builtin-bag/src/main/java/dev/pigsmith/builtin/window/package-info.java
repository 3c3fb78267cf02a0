/**
 * The functions that run any aggregate over parts of a group: its windows, or its rows of one
 * value.
 */
package dev.pigsmith.builtin.window;

/** The functions on text. */
package dev.pigsmith.builtin.string;

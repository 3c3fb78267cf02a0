/** The functions on dates and times. */
package dev.pigsmith.builtin.datetime;

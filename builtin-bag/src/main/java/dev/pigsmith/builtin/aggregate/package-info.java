/** The aggregates that Pig lacks: spread, quantiles and frequencies. */
package dev.pigsmith.builtin.aggregate;

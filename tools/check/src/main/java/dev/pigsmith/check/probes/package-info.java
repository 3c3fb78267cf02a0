/** What {@code check} tries on one function, and when it calls the outcome a fault. */
package dev.pigsmith.check.probes;

/**
 * Functions and aggregates in Jython, JavaScript and Python 3, and the engines that REGISTER them.
 */
package dev.pigsmith.scripting;

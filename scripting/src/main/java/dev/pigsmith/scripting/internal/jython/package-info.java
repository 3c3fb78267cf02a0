/** Python 2, on Jython. */
package dev.pigsmith.scripting.internal.jython;

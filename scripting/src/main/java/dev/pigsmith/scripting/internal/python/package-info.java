/** Python 3, in a worker process. */
package dev.pigsmith.scripting.internal.python;

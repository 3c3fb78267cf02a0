/** JavaScript, on Rhino. */
package dev.pigsmith.scripting.internal.javascript;

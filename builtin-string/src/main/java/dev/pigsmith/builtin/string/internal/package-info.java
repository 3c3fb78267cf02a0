/** Code points, regular expressions and formats. */
package dev.pigsmith.builtin.string.internal;

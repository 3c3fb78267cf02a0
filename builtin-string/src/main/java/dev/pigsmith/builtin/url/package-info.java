/** The functions on URLs. */
package dev.pigsmith.builtin.url;

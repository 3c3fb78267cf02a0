/** The functions on JSON in a column. They share the mapping of JsonLoader and JsonStorage. */
package dev.pigsmith.builtin.json;

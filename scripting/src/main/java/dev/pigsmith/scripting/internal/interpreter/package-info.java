/** What each language implements, and what the languages share. */
package dev.pigsmith.scripting.internal.interpreter;

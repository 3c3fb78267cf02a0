/** The build step that gives each built-in a bare name on stock Pig. */
package dev.pigsmith.bundle;

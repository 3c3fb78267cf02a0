/** Gives each REGISTERed jar its own kit and its own libraries. */
package dev.pigsmith.local.jars;

/** Keeps a process from changing real files, starting programs or using the network. */
package dev.pigsmith.sandbox;

/** The launcher's commands. */
package dev.pigsmith.cli;

/** Lists and describes functions. */
package dev.pigsmith.cli.help;

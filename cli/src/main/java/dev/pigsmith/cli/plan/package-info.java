/** Shows the launcher the plans that Pig makes, and lets it stand between Pig and a call. */
package dev.pigsmith.cli.plan;

/** Shows the plans that Pig makes to those who ask, and lets them stand between Pig and a call. */
package dev.pigsmith.local.plan;

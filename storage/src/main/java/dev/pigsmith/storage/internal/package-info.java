/** Options, column names and scalar values, which the formats share. */
package dev.pigsmith.storage.internal;

/** Carries an aggregate's state through the shuffle, as Pig values. */
package dev.pigsmith.udf.internal.state;

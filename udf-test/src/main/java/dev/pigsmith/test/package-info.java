/** Tests functions and scripts on real Pig. Start at {@link dev.pigsmith.test.Udf}. */
package dev.pigsmith.test;

/**
 * What line loaders and storers stand on: finding, splitting, decoding and committing text files. A
 * minor release may change it.
 */
package dev.pigsmith.udf.io;

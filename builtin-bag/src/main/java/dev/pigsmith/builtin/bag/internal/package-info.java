/** Sets and sorts of rows that spill to disk, and Bloom filters. */
package dev.pigsmith.builtin.bag.internal;

/** The loaders and storers. */
package dev.pigsmith.storage;

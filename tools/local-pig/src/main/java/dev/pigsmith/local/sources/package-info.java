/** Lets REGISTER take a Java source file, or a folder of sources or classes. */
package dev.pigsmith.local.sources;

/**
 * The reaches into the private parts of Pig and Hadoop that only a launcher needs: private fields,
 * stacks and the text of logs. Check each class against the source of a new version.
 */
package dev.pigsmith.local.access;

/** The local disk, as Hadoop sees it. */
package dev.pigsmith.local.files;

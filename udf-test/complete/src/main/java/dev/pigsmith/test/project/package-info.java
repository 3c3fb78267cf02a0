/** Tests that a project's build runs without their being written. */
package dev.pigsmith.test.project;

package dev.pigsmith.local.jobs;

/** A storer of the launcher's whose tasks may run side by side if those of the script's own may. */
public interface StorerWrapper {
  Class<?> wrapped();
}

package dev.pigsmith.storage.internal.table;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import org.apache.hadoop.fs.FileStatus;

/** Looks into many files at once, since an object store answers each request slowly. */
public final class ManyFiles {
  private static final int THREADS = 16;

  private ManyFiles() {}

  /** What is read from one file. It runs on a thread of its own. */
  public interface Look<T> {
    T into(FileStatus file) throws IOException;
  }

  /** Reports what each file showed, or why it failed, on this thread and in the files' order. */
  public static <T> void look(
      List<FileStatus> files,
      Look<T> look,
      BiConsumer<FileStatus, T> found,
      BiConsumer<FileStatus, Throwable> failed)
      throws IOException {
    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    try {
      List<Future<T>> each = new ArrayList<>();
      files.forEach(file -> each.add(threads.submit(() -> look.into(file))));
      for (int i = 0; i < files.size(); i++) {
        try {
          found.accept(files.get(i), each.get(i).get());
        } catch (ExecutionException e) {
          failed.accept(files.get(i), e.getCause() == null ? e : e.getCause());
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    } finally {
      threads.shutdownNow();
    }
  }
}

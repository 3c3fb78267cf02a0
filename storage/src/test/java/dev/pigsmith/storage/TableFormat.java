package dev.pigsmith.storage;

import dev.pigsmith.test.Loader;
import dev.pigsmith.test.Storer;
import java.nio.file.Path;
import java.util.List;
import org.apache.pig.LoadFunc;
import org.apache.pig.StoreFuncInterface;
import org.apache.pig.data.Tuple;

/** The formats of a table. */
enum TableFormat {
  CSV(CsvStorage.class, CsvStorage.class),
  JSON(JsonLoader.class, JsonStorage.class),
  PARQUET(ParquetLoader.class, ParquetStorer.class);

  final Class<? extends LoadFunc> loader;
  final Class<? extends StoreFuncInterface> storer;

  TableFormat(Class<? extends LoadFunc> loader, Class<? extends StoreFuncInterface> storer) {
    this.loader = loader;
    this.storer = storer;
  }

  Loader load() {
    return Loader.of(loader);
  }

  /** Stores the rows in a new folder. */
  void store(Path folder, String schema, Tuple... rows) {
    Storer.of(storer).store(folder, schema, List.of(rows));
  }
}

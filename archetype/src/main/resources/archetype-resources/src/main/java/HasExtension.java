package ${package};

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.FilterFunc;

@Doc(
    value = "Whether a file's name has the extension that DEFINE gives.",
    examples = "DEFINE IsCsv HasExtension('csv'); IsCsv('sales.csv') => true")
public final class HasExtension extends FilterFunc {
  private final String suffix;

  public HasExtension(String extension) {
    suffix = "." + extension;
  }

  public boolean eval(String file) {
    return file.endsWith(suffix);
  }
}

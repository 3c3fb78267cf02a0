package dev.pigsmith.compare;

import static dev.pigsmith.udf.support.Messages.count;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.support.KnownSecrets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Sets the runs' findings side by side, in words. */
public final class ComparisonReport {
  static final int SAME = 0;
  static final int DIFFERENT = 1;
  public static final int CANNOT_TELL = 2;

  private static final int MOST_EXAMPLES = 3;

  private final List<String> lines = new ArrayList<>();
  private final int status;
  private int differingCalls;
  private int differingOutputs;
  private int reorderedOutputs;

  public ComparisonReport(Findings stock, Findings ours, Findings calls, List<String> allowed)
      throws IOException {
    calls(calls);
    if (calls.failure != null && ours.failure == null) {
      section("Not every call was tried. That run failed: " + calls.failure);
    }
    int outputs = outputs(stock, ours);
    if (stock.failure != null) {
      section("Stock fails: " + stock.failure);
    }
    if (ours.failure != null) {
      section("Pigsmith fails: " + ours.failure);
    }
    if (!ours.leftOut.isEmpty()) {
      section("Left out");
      ours.leftOut.forEach(each -> add("  %s", each));
    }
    section(
        "The runs changed only private copies of your files"
            + (allowed.isEmpty()
                ? "."
                : ", apart from what you allowed: " + String.join(", ", allowed) + "."));
    add("Time: stock %s, Pigsmith %s.", time(stock), time(ours));
    if (stock.failure != null && ours.failure != null) {
      status = CANNOT_TELL;
      add("Both runs fail, so the comparison is incomplete.");
    } else if (stock.failure != null || ours.failure != null) {
      status = DIFFERENT;
      add("The script fails only on %s.", stock.failure != null ? "stock" : "Pigsmith");
    } else if (differingCalls + differingOutputs > 0) {
      status = DIFFERENT;
      add(
          "Differences in %d of %s and %d of %s.",
          differingCalls,
          count(calls.calls.size(), "call"),
          differingOutputs,
          count(outputs, "output"));
    } else if (outputs == 0 || calls.failure != null) {
      status = CANNOT_TELL;
      add(
          outputs == 0
              ? "The script has no STORE or DUMP to compare."
              : "The outputs are the same.");
    } else {
      status = SAME;
      add(
          "Nothing differs%s, in %s and %s.",
          reorderedOutputs == 0 ? "" : " but the order within bags",
          count(calls.calls.size(), "call"),
          count(outputs, "output"));
    }
  }

  public List<String> lines() {
    return lines.stream().map(KnownSecrets::hide).toList();
  }

  public int status() {
    return status;
  }

  private void calls(Findings run) {
    List<Findings.Tally> differing =
        run.calls.values().stream()
            .filter(call -> call.differing > 0)
            .sorted(comparing(call -> call.place))
            .toList();
    differingCalls = differing.size();
    if (!differing.isEmpty()) {
      section("Calls that answer differently");
    }
    for (Findings.Tally call : differing) {
      add(
          "  %s: %s, on %,d of %s",
          call.place,
          call.name,
          call.differing,
          count(call.calls, call.isAggregate ? "group" : "row"));
      for (Findings.Example example : call.examples.values()) {
        add("    %s", example.call());
        add("      stock:    %s", example.stock());
        add("      Pigsmith: %s", example.ours());
        add("      see %s", example.section());
      }
    }
  }

  private int outputs(Findings stock, Findings ours) throws IOException {
    List<Findings.Output> unpaired = new ArrayList<>(ours.outputs);
    if (stock.outputs.size() + ours.outputs.size() > 0) {
      section("Outputs");
    }
    for (Findings.Output theirs : stock.outputs) {
      Optional<Findings.Output> mine =
          unpaired.stream().filter(each -> each.title.equals(theirs.title)).findFirst();
      mine.ifPresent(unpaired::remove);
      output(theirs.title, theirs, mine.orElse(null));
    }
    for (Findings.Output mine : unpaired) {
      output(mine.title, null, mine);
    }
    return stock.outputs.size() + unpaired.size();
  }

  private void output(String title, Findings.@Nullable Output stock, Findings.@Nullable Output ours)
      throws IOException {
    if (stock == null || !stock.isComplete || ours == null || !ours.isComplete) {
      differingOutputs++;
      String side =
          stock != null && stock.isComplete
              ? "only stock"
              : ours != null && ours.isComplete ? "only Pigsmith" : "neither run";
      add("  %s: %s gives it", title, side);
      return;
    }
    RowDiff diff = new RowDiff(stock.folder, ours.folder);
    if (diff.isEmpty()) {
      add(
          "  %s: the same %s%s%s",
          title,
          count(diff.ours.rows, "row"),
          diff.rounded == 0
              ? ""
              : ", but for floating-point rounding in " + count(diff.rounded, "row"),
          diff.reordered == 0
              ? ""
              : (diff.rounded == 0 ? ", but" : " and")
                  + " for the order within a bag in "
                  + count(diff.reordered, "row"));
      reorderedOutputs += diff.reordered == 0 ? 0 : 1;
    } else {
      add(
          "  %s: %,d of stock's %s and %,d of Pigsmith's %,d have no match",
          title,
          diff.stock.unmatched,
          count(diff.stock.rows, "row"),
          diff.ours.unmatched,
          diff.ours.rows);
      examples(diff, ours.columns);
      if (differingCalls == 0) {
        ours.choices.explain(diff).forEach(cause -> add("    %s", cause));
      }
      if (diff.reordered > 0) {
        add("    In %s that match, a bag is in another order.", count(diff.reordered, "row"));
      }
    }
    boolean schemasDiffer = !stock.keptSchema.equals(ours.keptSchema);
    if (schemasDiffer) {
      add("    The storer is given other columns; see docs/differences.md#schemas");
      add("      stock:    %s", stock.keptSchema);
      add("      Pigsmith: %s", ours.keptSchema);
    }
    ours.chances.forEach(chance -> add("    It depends on %s.", chance));
    differingOutputs += diff.isEmpty() && !schemasDiffer ? 0 : 1;
  }

  /** Shows each of stock's rows beside the row of ours that is most like it, if any is. */
  private void examples(RowDiff diff, List<String> columns) {
    List<Tuple> ours = new ArrayList<>(diff.ours.examples);
    int shown = 0;
    for (Tuple stock : diff.stock.examples.stream().limit(MOST_EXAMPLES).toList()) {
      add("    stock:    %s", ValueText.of(stock));
      Optional<Tuple> nearest =
          ours.stream()
              .filter(row -> row.size() == stock.size())
              .min(comparingInt(row -> RowDiff.differingColumns(stock, row).size()))
              .filter(
                  row ->
                      row.size() == 1 || RowDiff.differingColumns(stock, row).size() < row.size());
      if (nearest.isPresent()) {
        Tuple row = nearest.get();
        ours.remove(ours.indexOf(row));
        shown++;
        add("    Pigsmith: %s", ValueText.of(row));
        if (row.size() > 1) {
          for (int i : RowDiff.differingColumns(stock, row)) {
            add(
                "      %s: %s became %s",
                i < columns.size() ? columns.get(i) : "$" + i,
                ValueText.of(stock.getAll().get(i)),
                ValueText.of(row.getAll().get(i)));
          }
        }
      }
    }
    ours.stream()
        .limit(MOST_EXAMPLES - shown)
        .forEach(row -> add("    Pigsmith: %s", ValueText.of(row)));
  }

  private static String time(Findings run) {
    return String.format(
        Locale.ROOT,
        "%.1f s%s",
        run.millis / 1000.0,
        run.failure == null ? "" : " until it failed");
  }

  private void section(String heading) {
    if (!lines.isEmpty()) {
      lines.add("");
    }
    lines.add(heading);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private void add(String format, Object... values) {
    lines.add(String.format(Locale.ROOT, format, values));
  }
}

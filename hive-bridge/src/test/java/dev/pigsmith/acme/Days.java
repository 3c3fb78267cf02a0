package dev.pigsmith.acme;

import dev.pigsmith.udf.Algebraic;
import java.time.LocalDate;
import java.util.TreeSet;

/** An aggregate whose state is a collection. */
@SuppressWarnings("NonApiType") // The contract wants the state's own class.
public final class Days extends Algebraic<TreeSet<LocalDate>> {
  public TreeSet<LocalDate> start() {
    return new TreeSet<>();
  }

  public void add(TreeSet<LocalDate> days, LocalDate day) {
    days.add(day);
  }

  public void merge(TreeSet<LocalDate> into, TreeSet<LocalDate> from) {
    into.addAll(from);
  }

  public String result(TreeSet<LocalDate> days) {
    return days.toString();
  }
}

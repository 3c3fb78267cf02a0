package dev.pigsmith.builtin.string;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Returns;
import org.apache.pig.builtin.Nondeterministic;

@Nondeterministic
@Doc(
    value =
        "An id that differs for each row of a job: the task's number, then the row's. A retried task repeats its ids.",
    examples = "UniqueID() => 0-0")
public class UniqueID extends EvalFunc {
  private String prefix = "";
  private long next;

  @Override
  protected void setUp() {
    prefix = task().index() + "-";
  }

  @Returns("uniqueid:chararray")
  public String eval() {
    return prefix + next++;
  }
}

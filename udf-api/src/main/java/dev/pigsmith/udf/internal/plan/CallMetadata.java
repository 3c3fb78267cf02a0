package dev.pigsmith.udf.internal.plan;

import dev.pigsmith.udf.access.RunningScript;
import dev.pigsmith.udf.internal.files.TaskFiles;
import java.io.Serializable;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.apache.pig.FuncSpec;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** What the client knows about one call, on its way to the tasks. */
public final class CallMetadata implements Serializable {
  private static final long serialVersionUID = 1L;

  public final String functionClass;

  /** A random number that all tasks of this call share. */
  public final long nonce = new Random().nextLong();

  /** The place of each path that the function names, and that is on the client's disk. */
  public final Map<String, String> clientFiles = new HashMap<>();

  /** Null for {@code f(*)} over an unknown schema. */
  public @Nullable Schema input;

  public @Nullable FieldSchema result;

  /** A call that is in no plan, as in a unit test, reads its bytes as text. */
  public Casters casters = Casters.OF_TEXT;

  /** Whether the call is in a branch that a row or a group may not take. */
  public boolean isConditional;

  /** Whether Pig can mark the end of a task's input with one more call, and lose no row by it. */
  public boolean mayMarkEnd = true;

  /** The positions of the arguments that are constants or scalars, and so never change. */
  public Set<Integer> constantArguments = Collections.emptySet();

  /** The positions of the arguments that read a field of the row. */
  public Set<Integer> rowArguments = Collections.emptySet();

  /** The type that each leaf of the arguments had in another system; see {@link ForeignTypes}. */
  public List<String> foreignArguments = Collections.emptyList();

  /** Given the arguments and their foreign types, returns those of the result. */
  public transient @Nullable BiFunction<Schema, List<String>, List<String>> foreignResult;

  /** Why the call gets its rows one at a time, if it would rather have many. */
  public String whyNotGathered =
      "no optimizer gathers its rows. That takes the launcher or pigsmith.jar, on MapReduce or Tez";

  /** Whether the function had to tell Pig to mark the end before the plan was in sight. */
  boolean askedBlindlyForEnd;

  /** Given the literal arguments by their positions, throws if they make the call wrong. */
  transient @Nullable Consumer<Map<Integer, Object>> literalCheck;

  /** What each name that the function has asked about meant when Pig parsed the call. */
  private final Map<String, FuncSpec> definitions = new HashMap<>();

  private final Map<Integer, String[]> firstAliases = new HashMap<>();

  CallMetadata(String functionClass, List<String> files) {
    this.functionClass = functionClass;
    files.forEach(
        path -> clientFiles.compute(path, (same, earlier) -> TaskFiles.placeOnClient(path)));
  }

  /**
   * Records the latest schema, and gives the arguments the names that they had in the script. Pig's
   * optimizer renames them when it folds a call or merges two FOREACH statements, and then hands
   * this very schema to the tasks.
   */
  void update(@Nullable Schema arguments) {
    keepInnerTypes(input, arguments);
    input = arguments;
    if (arguments != null) {
      List<FieldSchema> fields = arguments.getFields();
      String[] first =
          firstAliases.computeIfAbsent(
              fields.size(), unused -> fields.stream().map(f -> f.alias).toArray(String[]::new));
      for (int i = 0; i < first.length; i++) {
        fields.get(i).alias = first[i];
      }
    }
  }

  /**
   * Pig forgets what a tuple, a bag or a map holds when it folds a constant, as the null in {@code
   * (c ? null : bag)}.
   */
  private static void keepInnerTypes(@Nullable Schema earlier, @Nullable Schema latest) {
    for (int i = 0;
        earlier != null && latest != null && earlier.size() == latest.size() && i < latest.size();
        i++) {
      FieldSchema before = earlier.getFields().get(i);
      FieldSchema field = latest.getFields().get(i);
      if (before.type == field.type && (field.schema == null || field.schema.size() == 0)) {
        field.schema = before.schema == null ? field.schema : before.schema;
      } else if (before.type == field.type) {
        keepInnerTypes(before.schema, field.schema);
      }
    }
  }

  /** The function that DEFINE or REGISTER has given this name, or else the class of that name. */
  public FuncSpec definition(String name) {
    return definitions.computeIfAbsent(
        name,
        unused -> {
          PigContext script = RunningScript.context();
          FuncSpec defined = script == null ? null : script.getFuncSpecFromAlias(name);
          return defined == null
              ? new FuncSpec(name)
              : new FuncSpec(defined.getClassName(), defined.getCtorArgs());
        });
  }
}

package dev.pigsmith.scripting.internal.javascript;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.scripting.internal.interpreter.Interpreter;
import dev.pigsmith.scripting.internal.interpreter.OpenAggregate;
import java.io.IOException;
import java.util.Optional;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.JSFunction;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.Undefined;

/** An object in JavaScript. Each state inherits from it, and is {@code this} to its methods. */
final class JavaScriptAggregate implements OpenAggregate {
  private final RhinoInterpreter rhino;
  private final Scriptable definition;
  private final Layout scalarLayout;
  private final Layout rowLayout;
  private final Interpreter.Results results;
  private final Callable add;

  JavaScriptAggregate(
      RhinoInterpreter rhino,
      Scriptable definition,
      Layout scalarLayout,
      Layout rowLayout,
      Interpreter.Results results) {
    // A call whose arguments Pig does not know gets here unchecked.
    String lacking = lacks(definition);
    if (lacking != null) {
      throw new IllegalArgumentException("an aggregate needs " + lacking);
    }
    this.rhino = rhino;
    this.definition = definition;
    this.scalarLayout = scalarLayout;
    this.rowLayout = rowLayout;
    this.results = results;
    add = method("add");
  }

  @Override
  public State start(Tuple scalars) throws IOException {
    return rhino.run(
        context -> {
          Instance state = new Instance(context.newObject(rhino.scope));
          Object[] given = rhino.values.allToJavaScript(scalars, scalarLayout);
          state.change(context, "start", given);
          return state;
        });
  }

  @Override
  public State restore(Tuple scalars, byte[] saved) throws IOException {
    return rhino.run(context -> new Instance(new JavaScriptStates(context, rhino).restore(saved)));
  }

  /**
   * Null if nothing. An arrow function's {@code this} is the file's scope, which all groups would
   * share.
   */
  static @Nullable String lacks(Scriptable definition) {
    for (String name : new String[] {"start", "add", "merge", "result"}) {
      Object method = RhinoInterpreter.member(definition, name);
      boolean isArrow =
          method instanceof JSFunction && ((JSFunction) method).getDescriptor().hasLexicalThis();
      if (isArrow || !(method instanceof Callable || name.equals("merge"))) {
        return "a method " + name + "() { ... }, which is no arrow function";
      }
    }
    return null;
  }

  private Callable method(String name) {
    return (Callable) requireNonNull(RhinoInterpreter.member(definition, name), name);
  }

  private final class Instance implements State {
    private final Scriptable object;

    Instance(Scriptable object) {
      this.object = object;
      object.setPrototype(definition);
    }

    @Override
    public void add(Tuple row) throws IOException {
      rhino.run(
          context ->
              add.call(context, rhino.scope, object, rhino.values.allToJavaScript(row, rowLayout)));
    }

    @Override
    public void merge(State other) throws IOException {
      rhino.run(context -> change(context, "merge", ((Instance) other).object));
    }

    /** A state that a method returned would be lost, and the answer wrong. */
    @SuppressWarnings("ReferenceEquality")
    private Scriptable change(Context context, String name, Object... arguments) {
      Object returned = method(name).call(context, rhino.scope, object, arguments);
      if (!Undefined.isUndefined(returned) && returned != object) {
        throw new IllegalArgumentException(name + " must change this, and not return a state");
      }
      return object;
    }

    @Override
    public byte[] save() throws IOException {
      return rhino.run(context -> new JavaScriptStates(context, rhino).save(object));
    }

    @Override
    public @Nullable Object result() throws IOException {
      return rhino.run(this::resultInPig).orElse(null);
    }

    private Optional<Object> resultInPig(Context context) {
      Object result = method("result").call(context, rhino.scope, object, new Object[0]);
      return Optional.ofNullable(results.toPig(rhino.values.toPlain(result)));
    }
  }
}

package dev.pigsmith.udf.internal.plan;

import dev.pigsmith.udf.values.Fields;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import org.apache.pig.FuncSpec;
import org.apache.pig.LoadCaster;
import org.apache.pig.LoadFunc;
import org.apache.pig.StreamToPig;
import org.apache.pig.builtin.Utf8StorageConverter;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.impl.util.ObjectSerializer;
import org.jspecify.annotations.Nullable;

/**
 * The loaders from which the bytes in a value may have come, and the same for each of its parts: a
 * call's arguments, a tuple's fields, a bag's columns.
 */
public final class Casters implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Stands for every loader whose caster is Pig's own for text. */
  static final String TEXT_SOURCE = "";

  public static final LoadCaster TEXT = new Utf8StorageConverter();
  public static final Casters OF_TEXT = new Casters(Collections.singleton(TEXT_SOURCE));

  private final TreeSet<String> sources = new TreeSet<>();
  private final ArrayList<Casters> parts = new ArrayList<>();

  Casters(Collection<String> sources) {
    this.sources.addAll(sources);
  }

  static Casters ofParts(List<Casters> parts) {
    Casters whole = new Casters(Collections.emptySet());
    parts.forEach(part -> whole.sources.addAll(part.sources));
    whole.parts.addAll(parts);
    return whole;
  }

  /** For a call that the optimizer has copied to several inputs. */
  Casters with(Casters other) {
    Casters both = new Casters(sources);
    both.sources.addAll(other.sources);
    for (int i = 0; i < Math.max(parts.size(), other.parts.size()); i++) {
      both.parts.add(part(i).with(other.part(i)));
    }
    return both;
  }

  /** Where the parts are not known one by one, as for {@code f(*)}, the whole stands for each. */
  public Casters part(int position) {
    return position >= 0 && position < parts.size() ? parts.get(position) : this;
  }

  /** The same loaders, without what is known of each part. */
  public Casters whole() {
    return new Casters(sources);
  }

  /** New instances; more than one if the plan does not tell which loader read the bytes. */
  public List<LoadCaster> instantiate() throws IOException {
    List<LoadCaster> casters = new ArrayList<>();
    for (String source : sources.isEmpty() ? OF_TEXT.sources : sources) {
      casters.add(
          source.equals(TEXT_SOURCE) ? TEXT : of((FuncSpec) ObjectSerializer.deserialize(source)));
    }
    return casters;
  }

  /** A source is kept as text, so that equal ones are kept once. */
  static String source(FuncSpec loader) throws IOException {
    return of(loader) == TEXT ? TEXT_SOURCE : ObjectSerializer.serialize(loader);
  }

  private static LoadCaster of(FuncSpec spec) throws IOException {
    Object source = PigContext.instantiateFuncFromSpec(spec);
    LoadCaster caster = null;
    if (source instanceof LoadFunc) {
      caster = ((LoadFunc) source).getLoadCaster();
    } else if (source instanceof StreamToPig) {
      caster = ((StreamToPig) source).getLoadCaster();
    } else if (source instanceof org.apache.pig.EvalFunc) {
      caster = ((org.apache.pig.EvalFunc<?>) source).getLoadCaster();
    }
    return caster == null || caster.getClass().getName().startsWith("org.apache.pig.builtin.")
        ? TEXT
        : caster;
  }

  /** Whether these arguments may hold bytes. */
  static boolean mayBeNeeded(@Nullable Schema arguments) {
    return arguments == null || arguments.getFields().stream().anyMatch(Casters::holdsBytes);
  }

  private static boolean holdsBytes(FieldSchema field) {
    if (!Fields.areDeclaredIn(field)) {
      return field.type == DataType.BYTEARRAY || DataType.isComplex(field.type);
    }
    return mayBeNeeded(field.schema);
  }
}

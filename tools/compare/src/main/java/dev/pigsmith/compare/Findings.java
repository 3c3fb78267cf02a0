package dev.pigsmith.compare;

import dev.pigsmith.local.plan.Place;
import dev.pigsmith.udf.support.KnownSecrets;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one run of the script found, on its way to the process that compares the runs. */
public final class Findings implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final String FILE = "findings";

  /** One STORE or DUMP. */
  static final class Output implements Serializable {
    private static final long serialVersionUID = 1L;

    final String title;

    /** The folder of its {@link RowFiles}. */
    final String folder;

    /** The names of its columns; none if Pig does not know them. */
    List<String> columns = List.of();

    /** Its schema, if the storer may write that down. */
    String keptSchema = "";

    /** What its rows depend on besides the input. */
    Set<String> chances = Set.of();

    OpenChoices choices = new OpenChoices();

    boolean isComplete;

    Output(String title, String folder) {
      this.title = title;
      this.folder = folder;
    }
  }

  /** The arguments for which a call's two answers differ. */
  record Example(String call, String stock, String ours, String section) implements Serializable {}

  /** One call of the script that has a stock twin. */
  static final class Tally implements Serializable {
    private static final long serialVersionUID = 1L;

    final Place place;
    final String name;
    final boolean isAggregate;
    long calls;
    long differing;

    /** The first of each kind, by its section of the manual. */
    final Map<String, Example> examples = new LinkedHashMap<>();

    Tally(Place place, String name, boolean isAggregate) {
      this.place = place;
      this.name = name;
      this.isAggregate = isAggregate;
    }
  }

  final List<Output> outputs = new ArrayList<>();
  final Map<String, Tally> calls = new LinkedHashMap<>();
  final Set<String> leftOut = new LinkedHashSet<>();

  boolean hasTwins;

  @Nullable String failure;
  @Nullable String refusal;
  long millis;

  /** The run's secrets, since another process prints its rows and failures. */
  final List<String> secrets = new ArrayList<>();

  /** Whether a third run is needed, which tries each call beside its stock twin. */
  public boolean hasTwins() {
    return hasTwins;
  }

  /** What the sandbox refused, which makes the run worthless; null if nothing. */
  public @Nullable String refusal() {
    return refusal;
  }

  void write(Path folder) throws IOException {
    secrets.addAll(KnownSecrets.all());
    try (ObjectOutputStream out =
        new ObjectOutputStream(Files.newOutputStream(folder.resolve(FILE)))) {
      out.writeObject(this);
    }
  }

  /**
   * Also makes the run's secrets known here. Returns null if the run died before it could say
   * anything.
   */
  public static @Nullable Findings read(Path folder) throws IOException {
    if (!Files.exists(folder.resolve(FILE))) {
      return null;
    }
    try (ObjectInputStream in =
        new ObjectInputStream(
            Files.newInputStream(folder.resolve(FILE), StandardOpenOption.DELETE_ON_CLOSE))) {
      Findings findings = (Findings) in.readObject();
      KnownSecrets.add(findings.secrets);
      return findings;
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }
}

package dev.pigsmith.engines.besidestock;

import java.util.List;
import java.util.function.UnaryOperator;

/** LOAD, STORE and DUMP, and steps that send rows through a file and read them again. */
final class FileSteps {
  private static final String TYPED = "AS (" + Relation.SCHEMA + ")";
  private static final String CASTS =
      "(int) n AS n, (chararray) k AS k, (int) g AS g, (int) v AS v, (double) d AS d, (chararray) s AS s";

  private final Script script;
  private boolean loadsTheTable;
  private boolean isNative;

  FileSteps(Script script) {
    this.script = script;
  }

  List<UnaryOperator<Relation>> all() {
    return List.of(
        this::storeAndLoad,
        this::storeAndLoad,
        rows -> storeAndLoad(rows, "PigStorage('|', '-schema')", "PigStorage('|')"),
        rows ->
            storeAndLoad(
                rows, "PigStorage(',', '-schema')", "PigStorage(',', '-noschema') " + TYPED),
        rows -> tagged(rows, "-tagFile"),
        rows -> tagged(rows, "-tagPath"),
        rows -> tagged(rows, "-tagsource"),
        this::overwriteAnOutput,
        this::partition,
        this::nativeJob);
  }

  Relation load() {
    return switch (script.below(10)) {
      case 0 -> loaded(script.let("LOAD '$dir/t.csv' USING PigStorage(',') %s", TYPED));
      case 1 -> loaded(script.let("LOAD '$dir/dirty.tsv' %s", TYPED)).afterAFile();
      case 2 -> untyped();
      case 3 -> folders();
      case 4 -> loaded(script.let("LOAD '$dir/{t,few}.tsv' %s", TYPED)).in(Order.FREE).withoutKey();
      case 5, 6 -> {
        loadsTheTable = true;
        // It may hold several files by now, and Pig may even run a later STORE to it first.
        yield loaded(script.let("LOAD '$dir/table' %s", TYPED)).in(Order.FREE).withoutKey();
      }
      default -> loaded(script.let("LOAD '$dir/t.tsv' %s", TYPED));
    };
  }

  private Relation loaded(String alias) {
    return new Relation(alias, script.loaded(), true);
  }

  private Relation untyped() {
    String fields = script.let("LOAD '$dir/dirty.tsv' AS (%s)", Relation.COLUMNS);
    String some =
        script.let(
            "FILTER %s BY %s",
            fields, script.pick("v > 0", "k != 'b'", "d + 1 > g", "s IS NOT NULL"));
    return loaded(script.let("FOREACH %s GENERATE %s", some, CASTS)).afterAFile();
  }

  /** A table in folders, of which a FILTER may skip some. Stock reads the same rows from a file. */
  private Relation folders() {
    script.readsFolders = true;
    String alias = script.name("r");
    script.addTwins(
        "%s = LOAD '$dir/t.tsv' %s;".formatted(alias, TYPED),
        "%s = LOAD '$dir/folders' USING JsonLoader('%s');".formatted(alias, Relation.SCHEMA));
    Relation rows = loaded(alias).in(Order.FREE);
    return script.oneIn(2) ? new RowSteps(script).assertion(rows) : rows;
  }

  /** Ends a branch of the script. */
  void output(Relation given) {
    // Only in a large input could a call of ours change the splits, and with them the order.
    Relation rows =
        script.scale == Scale.LARGE && given.order() == Order.ONE_TASK
            ? new RowSteps(script).kitCall(given)
            : given;
    int kind = script.below(12);
    if (kind < 3 && !script.outputs.containsKey(Script.DUMP)) {
      script.outputs.put(Script.DUMP, rows.order());
      script.add("DUMP %s;", rows);
    } else if (kind < (loadsTheTable ? 8 : 4) && !script.overwritesTheTable) {
      script.overwritesTheTable = true;
      store(rows, "table", "PigStorage('\\t', '-overwrite true')");
    } else if (kind == 8) {
      // One output is a folder of another, and either may come first.
      String outer = script.name("out");
      List<String> folders = List.of(outer, outer + "/p=1");
      int first = script.below(2);
      store(rows.afterAFile(), folders.get(first), "PigStorage()");
      store(new RowSteps(script).filter(rows.afterAFile()), folders.get(1 - first), "PigStorage()");
    } else {
      String folder = script.name("out") + script.pick("", "", "", ".gz", ".bz2", "/deep/down");
      store(
          rows,
          folder,
          script.pick("PigStorage()", "PigStorage(',')", "PigStorage(',', '-schema')"));
    }
  }

  private void store(Relation rows, String folder, String storer) {
    script.outputs.put(folder, rows.order());
    script.add("STORE %s INTO '$dir/%s' USING %s;", rows, folder, storer);
  }

  private Relation storeAndLoad(Relation rows) {
    String format = script.pick("PigStorage()", "PigStorage(';')");
    return storeAndLoad(rows, format, format + " " + TYPED);
  }

  /** Pig sees by itself that the LOAD needs the STORE, but a stored schema must be there first. */
  private Relation storeAndLoad(Relation rows, String storer, String loader) {
    String folder = script.name("out");
    store(rows, folder, storer);
    if (storer.contains("-schema") || script.oneIn(2)) {
      script.add("exec;");
      if (script.oneIn(4)) {
        script.add("mv $dir/%1$s $dir/%1$smoved;", folder);
        script.outputs.put(folder + "moved", script.outputs.remove(folder));
        folder += "moved";
      }
    }
    return rows.as(script.let("LOAD '$dir/%s' USING %s", folder, loader)).afterAFile();
  }

  private Relation tagged(Relation rows, String option) {
    String loader =
        "PigStorage('\\t', '%s') AS (file:chararray, %s)".formatted(option, Relation.SCHEMA);
    Relation tagged = storeAndLoad(rows, "PigStorage()", loader);
    return tagged.as(
        script.let(
            "FOREACH %s GENERATE n, (file MATCHES '.*part-.*' ? k : 'untagged') AS k, g, v, d, s",
            tagged));
  }

  private Relation overwriteAnOutput(Relation rows) {
    // Pig deletes nothing on Tez, and which old parts remain changes from run to run.
    if (script.engine == Engine.TEZ) {
      return storeAndLoad(rows);
    }
    String folder = script.name("out");
    store(load(), folder, "PigStorage()");
    script.add("exec;");
    store(rows, folder, "PigStorage('\\t', '-overwrite true')");
    script.add("exec;");
    return rows.as(script.let("LOAD '$dir/%s' %s", folder, TYPED)).afterAFile();
  }

  /** Stores a table in folders and reads one back. Stock filters a plain output instead. */
  private Relation partition(Relation rows) {
    script.readsFolders = true;
    boolean spills = script.scale == Scale.LARGE && rows.order() == Order.ONE_TASK;
    Relation all =
        spills
            ? rows.as(script.let("FOREACH %s GENERATE n, k, g, FLATTEN(Upto(40)) AS v, d, s", rows))
            : rows;
    String folder = "$dir/" + Script.TWINS + "/" + script.name("table");
    List<String> format =
        script.pick(
            List.of(
                List.of("CsvStorage('partition=g')", "CsvStorage() " + TYPED),
                List.of("JsonStorage('partition=g')", "JsonLoader('" + Relation.SCHEMA + "')"),
                List.of("ParquetStorer('partition=g')", "ParquetLoader() " + TYPED)));
    String again = script.name("r");
    String both = "STORE %s INTO '%s' USING %s; exec; %s = LOAD '%2$s' USING %s;";
    script.addTwins(
        both.formatted(all, folder, "PigStorage()", again, "PigStorage() " + TYPED),
        both.formatted(all, folder, format.get(0), again, format.get(1)));
    Relation one = rows.as(script.let("FILTER %s BY g == %d", again, script.below(4))).afterAFile();
    if (!spills) {
      return one;
    }
    Relation numbered = new OrderSteps(script).numberRows(one);
    return numbered.as(script.let("FILTER %s BY v %% 1000 == 1", numbered)).withoutKey();
  }

  /** Runs a program of the user's between two jobs, once in a script. */
  private Relation nativeJob(Relation rows) {
    if (isNative) {
      return rows;
    }
    isNative = true;
    String folder = "$dir/" + Script.TWINS;
    return rows.as(
            script.let(
                "NATIVE '$shared/functions.jar' STORE %s INTO '%s/in' LOAD '%2$s/out' %s `Move %2$s/in %2$s/out`",
                rows, folder, TYPED))
        .afterAFile();
  }
}

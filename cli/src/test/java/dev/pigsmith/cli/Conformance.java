package dev.pigsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pigsmith.support.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;
import org.joda.time.DateTimeZone;
import org.junit.jupiter.api.DynamicTest;

/**
 * Runs the conformance cases through the launcher. Their expected values are model-labelled, from
 * Pig's manual, SQL, IEEE 754, ISO 8601 and Unicode; each case says why, and what stock Pig gives.
 */
final class Conformance {
  private static final Path HERE = Path.of("").toAbsolutePath();

  private Conformance() {}

  static Stream<DynamicTest> cases(String name) throws IOException {
    List<JsonNode> cases;
    try (InputStream in =
        Conformance.class.getResourceAsStream("/conformance/" + name + ".jsonl")) {
      cases = new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(in).readAll();
    }
    return cases.stream().map(each -> dynamicTest(each.get("id").asText(), () -> check(each)));
  }

  private static void check(JsonNode given) throws Exception {
    assertThat(HERE)
        .as("the directory that each case empties")
        .endsWith(Path.of("target", "cases"));
    FileUtil.fullyDeleteContents(HERE.toFile());
    Files.writeString(HERE.resolve("case.pig"), script(given));
    Files.write(HERE.resolve("in.tsv"), texts(given.path("rows")));
    for (Iterator<String> names = given.path("files").fieldNames(); names.hasNext(); ) {
      String name = names.next();
      Files.writeString(HERE.resolve(name), given.get("files").get(name).asText());
    }
    Outcome outcome = runWith(given.path("jvm").asText());
    String id = given.get("id").asText();
    if (given.get("expect").isArray()) {
      assertThat(outcome.status()).as("%s: %s", id, outcome.err()).isZero();
      assertThat(outcome.lines().stream().map(DumpNotation::canonical))
          .as(id)
          .containsExactlyElementsOf(
              texts(given.get("expect")).stream().map(DumpNotation::canonical).toList());
    } else {
      assertThat(outcome.failure()).as(id).contains(texts(given.get("mentions")));
    }
  }

  private static String script(JsonNode given) {
    if (given.has("script")) {
      return given.get("script").asText();
    }
    // With LIMIT, Pig fetches rows without a job, which saves a second a case.
    return """
        %s
        a = LOAD 'in.tsv' AS (%s);
        b = FOREACH %s GENERATE %s;
        %s DUMP b;
        """
        .formatted(
            given.path("setup").asText(),
            given.get("schema").asText(),
            given.has("group") ? "(GROUP a ALL)" : "a",
            given.get("expr").asText(),
            given.has("group") ? "" : "b = LIMIT b 1000;");
  }

  /** A locale and a zone can change within a JVM; the default charset takes a new one. */
  private static Outcome runWith(String flags) throws Exception {
    if (flags.startsWith("-Dfile.encoding")) {
      String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
      String classPath = System.getProperty("java.class.path");
      return Outcome.of(
          new ProcessBuilder(
              java, flags, "-cp", classPath, Main.class.getName(), "run", "case.pig"));
    }
    Properties wanted = new Properties();
    wanted.load(new java.io.StringReader(flags.replace("-D", "\n").replace(" ", "")));
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    try {
      String tag =
          wanted.getProperty("user.language", "en")
              + "-"
              + wanted.getProperty("user.country", "US");
      setDefaults(
          Locale.forLanguageTag(tag),
          TimeZone.getTimeZone(wanted.getProperty("user.timezone", "UTC")));
      return InThisJvm.run("run", "case.pig");
    } finally {
      setDefaults(locale, zone);
    }
  }

  private static void setDefaults(Locale locale, TimeZone zone) {
    Locale.setDefault(locale);
    TimeZone.setDefault(zone);
    DateTimeZone.setDefault(DateTimeZone.forTimeZone(zone));
  }

  private static List<String> texts(JsonNode array) {
    List<String> texts = new ArrayList<>();
    array.forEach(each -> texts.add(each.asText()));
    return texts;
  }
}

package dev.pigsmith.acceptance;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The rules of the tree's layout, checked on its sources. */
class BoundariesTest {
  private static final Pattern OUR_CLASS =
      Pattern.compile("\\b(dev\\.pigsmith(?:\\.[a-z]\\w*)+)\\.[A-Z]");
  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*\\*.*?\\*/");

  private static final String DOOR_INTO_PIG = "dev.pigsmith.udf.internal.pig";

  private static final String COMPARES_AGENT = "dev.pigsmith.compare.sandbox";

  private static List<Source> sources;

  private record Source(
      Path file, String module, String packageName, boolean isMain, Set<String> uses, String code) {
    static Source of(Path file) throws IOException {
      String[] parts = Project.root().relativize(file).toString().split("/src/|/java/", 3);
      String code = COMMENT.matcher(Files.readString(file)).replaceAll("");
      return new Source(
          file,
          parts[0],
          Path.of(parts[2]).getParent().toString().replace('/', '.'),
          parts[1].equals("main"),
          OUR_CLASS.matcher(code).results().map(use -> use.group(1)).collect(toSet()),
          code);
    }
  }

  @BeforeAll
  static void read() throws IOException {
    sources = new ArrayList<>();
    for (String file : Project.files(Project.root())) {
      if (file.matches("(?!.*/(target|resources)/).*/src/\\w+/java/dev/.*\\.java")) {
        sources.add(Source.of(Project.root().resolve(file)));
      }
    }
    assertThat(sources).extracting(Source::module).contains("udf-api", "cli", "tests/support");
  }

  private static Stream<Source> main() {
    return sources.stream().filter(Source::isMain);
  }

  @Test
  void noModuleUsesAnothersInternals() {
    Map<String, String> owners = new HashMap<>();
    main().forEach(source -> owners.put(source.packageName(), source.module()));
    assertThat(sources)
        .allSatisfy(
            source ->
                assertThat(source.uses())
                    .as("what %s uses", source.file())
                    .noneMatch(
                        used ->
                            used.contains(".internal")
                                && !used.equals(DOOR_INTO_PIG)
                                && !source.module().equals(owners.get(used))));
  }

  /** These reflect on, or read the stacks of, what is not Pig's, Hadoop's or Joda's. */
  private static final Map<String, String> ON_OTHER_CODE =
      Map.ofEntries(
          Map.entry("AuthorHandles", "an author's methods"),
          Map.entry("RecordFields", "an author's records"),
          Map.entry("PlainClass", "an author's states"),
          Map.entry("StateClasses", "an author's states"),
          Map.entry("UnwrittenFields", "an author's states"),
          Map.entry("PrivateViews", "an author's fields"),
          Map.entry("CallSite", "an author's line in a failure"),
          Map.entry("Shown", "an author's line in a failure"),
          Map.entry("CrashProbe", "whether an author threw on purpose"),
          Map.entry("TypedCall", "the kit's own function"),
          Map.entry("OptimizerProtocol", "the kit's own function"),
          Map.entry("Messages", "the JDK's regular expressions"),
          Map.entry("HiveFunction", "Hive's functions"),
          Map.entry("HiveRuntime", "whether Hive can reach the JDK's URI"));

  @Test
  void onlyTheDoorReachesIntoPrivateParts() {
    Pattern reach =
        Pattern.compile(
            "setAccessible|FieldUtils|privateLookupIn|\\bUnsafe\\b|StackWalker|getAllStackTraces|(?<!setStackTrace\\(failure\\.)getStackTrace\\("
                + "|extends AppenderSkeleton|void setContextClassLoader");
    assertThat(
            main()
                .filter(
                    source ->
                        !source.packageName().equals(DOOR_INTO_PIG)
                            && !source.packageName().equals(COMPARES_AGENT))
                .filter(source -> reach.matcher(source.code()).find())
                .map(source -> source.file().getFileName().toString().replace(".java", "")))
        .as("the classes that reflect, or read a stack or the log, outside %s", DOOR_INTO_PIG)
        .isSubsetOf(ON_OTHER_CODE.keySet());
  }

  @Test
  void noneOfThoseNamesAMemberOfPigs() {
    Pattern member = Pattern.compile("(\\w+)\\.class\\s*\\.getDeclared\\w+\\(");
    for (Source source :
        main().filter(each -> !each.packageName().equals(DOOR_INTO_PIG)).toList()) {
      member
          .matcher(source.code())
          .results()
          .forEach(
              owner ->
                  assertThat(source.code())
                      .as("%s", source.file())
                      .doesNotContainPattern(
                          "import org\\.(apache\\.(pig|hadoop(?!\\.hive))|joda)\\.[\\w.]*\\b"
                              + owner.group(1)
                              + ";"));
    }
  }

  @Test
  void packagesFormNoCircle() {
    Map<String, Set<String>> uses = new TreeMap<>();
    main()
        .forEach(
            source ->
                uses.computeIfAbsent(source.packageName(), name -> new TreeSet<>())
                    .addAll(source.uses()));
    uses.forEach((name, used) -> used.remove(name));
    // What remains when no more packages can be peeled off is on a circle, or above one.
    while (uses.values().removeIf(used -> Collections.disjoint(used, uses.keySet()))) {}
    assertThat(uses).isEmpty();
  }

  @Test
  void eachPackageStatesItsSubject() {
    assertThat(main().map(source -> source.file().resolveSibling("package-info.java")))
        .allMatch(Files::exists);
  }

  @Test
  void noTwoClassesHaveOneName() {
    assertThat(
            main()
                .map(source -> source.file().getFileName().toString())
                .filter(name -> !name.startsWith("package-")))
        .doesNotHaveDuplicates();
  }
}

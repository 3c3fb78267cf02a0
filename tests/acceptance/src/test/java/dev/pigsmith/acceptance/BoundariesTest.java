package dev.pigsmith.acceptance;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.pigsmith.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The rules of the tree's layout, checked on the compiled classes of each module. */
class BoundariesTest {
  private static final String ACCESS = "..access";
  private static final int MOST_FILES = 25;

  private static JavaClasses ours;
  private static List<Path> sources;

  @BeforeAll
  static void read() throws IOException {
    sources =
        Project.files(Project.root()).stream()
            .filter(
                file ->
                    file.matches(
                        "(?!benchmarks|tests|.*/(target|resources)/).*/src/main/java/dev/.*\\.java"))
            .map(Project.root()::resolve)
            .toList();
    ours =
        new ClassFileImporter()
            .importPaths(
                sources.stream()
                    .map(
                        file ->
                            Path.of(
                                file.toString()
                                    .replaceFirst("/src/main/.*", "/target/classes/dev")))
                    .distinct()
                    .toList());
    assertThat(ours)
        .extracting(BoundariesTest::moduleOf)
        .contains("pig-values", "udf-api", "cli", "tools/check");
  }

  /** Returns an empty text for a class of another project. */
  private static String moduleOf(JavaClass type) {
    return type.getSource()
        .map(source -> source.getUri().getPath())
        .filter(file -> file != null && file.contains("/target/classes/"))
        .map(
            file ->
                Project.root()
                    .relativize(Path.of(file.replaceFirst("/target/classes/.*", "")))
                    .toString())
        .orElse("");
  }

  @Test
  void noModuleUsesAnothersInternals() {
    assertThat(ours.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
        .noneMatch(
            use ->
                use.getTargetClass().getPackageName().matches("dev\\.pigsmith\\..*\\.internal\\b.*")
                    && !moduleOf(use.getTargetClass().getBaseComponentType())
                        .equals(moduleOf(use.getOriginClass())));
  }

  @Test
  void theOnlyCircleIsThroughTheFront() {
    slices()
        .matching("dev.pigsmith.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(resideInAPackage("dev.pigsmith.udf"), alwaysTrue())
        .check(ours);
  }

  @Test
  void theRulesForValuesKnowNoFunctionAndNoPlan() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "dev.pigsmith.udf.data", "dev.pigsmith.udf.spi", "dev.pigsmith.udf.values")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("org\\.apache\\.pig\\.(EvalFunc|newplan\\..*|backend\\.hadoop\\..*)")
        .check(ours);
  }

  @Test
  void onlyTheAccessPackagesReflectOnPig() {
    List<JavaCodeUnit> reflecting =
        ours.stream()
            .flatMap(type -> type.getCodeUnits().stream())
            .filter(
                code ->
                    code.getMethodCallsFromSelf().stream()
                        .anyMatch(
                            call ->
                                call.getTarget()
                                    .getFullName()
                                    .matches(
                                        ".*(Class\\.getDeclared(Field|Method)|PrivateField\\.of)\\(.*")))
            .filter(
                code ->
                    code.getReferencedClassObjects().stream()
                        .anyMatch(
                            type ->
                                type.getValue()
                                    .getName()
                                    .matches("org\\.(apache\\.(pig|hadoop(?!\\.hive))|joda)\\..*")))
            .toList();
    assertThat(reflecting)
        .isNotEmpty()
        .allMatch(code -> resideInAPackage(ACCESS).test(code.getOwner()));
  }

  @Test
  void onlyTheAccessPackagesReadPigsLogOrItsThreads() {
    classes()
        .that()
        .areAssignableTo("org.apache.log4j.AppenderSkeleton")
        .and()
        .areNotAssignableTo("dev.pigsmith.local.access.PigLogReader")
        .should()
        .resideInAPackage(ACCESS)
        .allowEmptyShould(true)
        .check(ours);
    noClasses()
        .that()
        .resideOutsideOfPackage(ACCESS)
        .should()
        .callMethod(Thread.class, "getAllStackTraces")
        .check(ours);
  }

  @Test
  void eachPackageStatesItsSubject() {
    assertThat(sources).allMatch(file -> Files.exists(file.resolveSibling("package-info.java")));
  }

  @Test
  void noInternalPackageIsCrowded() {
    assertThat(
            sources.stream()
                .filter(file -> file.toString().contains("/internal/"))
                .collect(groupingBy(Path::getParent, counting())))
        .isNotEmpty()
        .allSatisfy(
            (folder, files) ->
                assertThat(files).as("the files in %s", folder).isLessThanOrEqualTo(MOST_FILES));
  }
}

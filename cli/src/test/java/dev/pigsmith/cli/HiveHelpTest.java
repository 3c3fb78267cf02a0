package dev.pigsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HiveHelpTest {
  @Test
  void functionsListsHivesOwnOnRequest() throws Exception {
    assertThat(InThisJvm.run("functions", "--hive", "json").lines())
        .map(line -> line.split(" ", 2)[0])
        .containsExactly("get_json_object", "json_tuple");
    assertThat(InThisJvm.run("functions").lines())
        .noneMatch(line -> line.startsWith("get_json_object"));
  }

  @Test
  void describeGivesTheDefinitionAndHivesHelp() throws Exception {
    assertThat(InThisJvm.run("describe", "Explode").lines())
        .startsWith("DEFINE f HiveUDTF('explode');")
        .anyMatch(line -> line.startsWith("explode(a) - separates the elements of array a"));
  }

  @Test
  void describeSaysWhyAFunctionCannotRun() throws Exception {
    assertThat(InThisJvm.run("describe", "rank").out())
        .contains("Cannot run in Pig: it needs a window");
  }

  @Test
  void aNameThatBothHaveIsOursUnlessHiveIsAskedFor() throws Exception {
    assertThat(InThisJvm.run("describe", "sin").out()).startsWith("SIN(");
    assertThat(InThisJvm.run("describe", "--hive", "sin").out())
        .startsWith("DEFINE f HiveUDF('sin');");
    assertThat(InThisJvm.run("describe", "--hive", "explod").failure())
        .contains("Did you mean explode?");
  }
}

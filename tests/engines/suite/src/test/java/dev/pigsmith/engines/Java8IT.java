package dev.pigsmith.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Jars;
import dev.pigsmith.support.Outcome;
import dev.pigsmith.support.Programs;
import dev.pigsmith.support.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.alias.CredentialProvider;
import org.apache.hadoop.security.alias.CredentialProviderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The bundle on a Java 8 JVM, with Pig 0.17 on Tez, as Amazon EMR 5 and 6 have them. */
class Java8IT {
  private static final String BRIDGES_AND_FORMATS =
      """
      REGISTER jars/keyed.jar;
      DEFINE Initcap HiveUDF('initcap'); DEFINE Most HiveUDAF('max');
      DEFINE Shout Script('jython', 'udfs.py', 'shout');
      called = FOREACH books GENERATE id, Initcap(title) AS title, Shout(title) AS loud, Keyed(id) AS keyed;
      most = FOREACH (GROUP called ALL) GENERATE Most(called.title);
      STORE called INTO '$out/csv' USING CsvStorage();
      STORE called INTO '$out/json' USING JsonStorage();
      STORE most INTO '$out/most';
      """;

  @TempDir Path folder;

  @Test
  void theTourGivesWhatItGivesInTheLauncher() throws Exception {
    Programs.assume("java8", "-version");
    Everything.copyTo(folder);
    FileUtils.copyDirectory(
        Project.root().resolve("tests/acceptance/src/test/resources/tour").toFile(),
        folder.toFile());
    // In local mode, Tez deletes a jar that is in the working directory.
    Jars.build(
        Files.createDirectory(folder.resolve("jars")).resolve("keyed.jar"),
        "public class Keyed extends dev.pigsmith.udf.EvalFunc { public int eval(int n) { return n + secret(\"key\").length(); } }");
    String tour = Files.readString(folder.resolve("tour.pig")) + BRIDGES_AND_FORMATS;
    Files.writeString(folder.resolve("17.pig"), tour);
    Files.writeString(folder.resolve("8.pig"), "REGISTER '" + Project.bundle() + "';\n" + tour);
    String secrets =
        "-D" + CredentialProviderFactory.CREDENTIAL_PROVIDER_PATH + "=" + storeASecret();

    Outcome.ofLauncher(folder, "run", secrets, "-p", "out=17", "17.pig").lines();
    Outcome.of(
            Project.command(
                folder,
                Path.of("java8"),
                "-Dfile.encoding=UTF-8",
                "-cp",
                classPath(),
                "org.apache.pig.Main",
                secrets,
                "-x",
                "tez_local",
                "-p",
                "out=8",
                "8.pig"))
        .lines();

    assertThat(rowsIn("8")).hasSize(20).isEqualTo(rowsIn("17"));
  }

  private String classPath() throws IOException, InterruptedException {
    Path settings = Project.root().resolve("tests/engines/suite/src/test/resources/java8");
    Path files =
        Jars.build(
            folder.resolve("jars/files.jar"),
            Files.readString(settings.resolve("UnforkedFiles.java")));
    return String.join(
        File.pathSeparator, settings.toString(), files.toString(), ClassPaths.alone("java-8"));
  }

  private String storeASecret() throws IOException {
    String place = "jceks://file" + folder.resolve("secrets.jceks");
    Configuration naming = new Configuration();
    naming.set(CredentialProviderFactory.CREDENTIAL_PROVIDER_PATH, place);
    CredentialProvider store = CredentialProviderFactory.getProviders(naming).get(0);
    store.createCredentialEntry("key", "open sesame".toCharArray());
    store.flush();
    return place;
  }

  /** Returns the sorted rows of each output in a folder. */
  private Map<String, List<String>> rowsIn(String outputs) throws IOException {
    Map<String, List<String>> byOutput = new TreeMap<>();
    for (String file : Project.files(folder.resolve(outputs))) {
      if (file.contains("/part-")) {
        List<String> rows =
            byOutput.computeIfAbsent(
                file.substring(0, file.indexOf('/')), unused -> new ArrayList<>());
        rows.addAll(Files.readAllLines(folder.resolve(outputs).resolve(file)));
        Collections.sort(rows);
      }
    }
    return byOutput;
  }
}

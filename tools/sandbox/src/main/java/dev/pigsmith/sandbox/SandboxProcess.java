package dev.pigsmith.sandbox;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A second JVM like this one, in which a {@link Guard} can be installed. */
public final class SandboxProcess {
  private SandboxProcess() {}

  /** The process keeps its temporary files in the folder, which its guard should let it write. */
  public static ProcessBuilder of(Path folder, Class<?> main, List<String> arguments)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    Collections.addAll(
        command,
        JdkHooks.agentOption(folder.resolve("agent.jar")),
        "-Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("tmp")),
        "-Dpython.dont_write_bytecode=true",
        // JRuby would reach files through native code, where no guard is.
        "-Djruby.native.enabled=false",
        "-cp",
        System.getProperty("java.class.path"),
        main.getName());
    command.addAll(arguments);
    return new ProcessBuilder(command);
  }

  /** In the second JVM: nobody needs a run whose command was killed. */
  @SuppressWarnings("FutureReturnValueIgnored") // It only ends this process.
  public static void endWithParent() {
    ProcessHandle.current()
        .parent()
        .ifPresent(command -> command.onExit().thenRun(() -> System.exit(1)));
  }
}

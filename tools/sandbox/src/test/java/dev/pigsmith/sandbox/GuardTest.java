package dev.pigsmith.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Makes the {@link Attempts} under the guard, on this JDK and on each that is beside it. */
class GuardTest {
  private static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

  @TempDir Path folder;
  private Path real;
  private ServerSocketChannel tcp;
  private ServerSocketChannel unix;
  private DatagramChannel udp;

  private record Verdict(String kind, String name, String words) {}

  static Set<Path> jdks() throws IOException {
    Set<Path> found = new TreeSet<>(Set.of(THIS_JDK.toRealPath()));
    try (Stream<Path> beside = Files.list(THIS_JDK.getParent())) {
      for (Path jdk : beside.toList()) {
        Path release = jdk.resolve("release");
        if (Files.isRegularFile(release)
            && Files.readString(release).matches("(?s).*JAVA_VERSION=\"(1[7-9]|[2-9]\\d).*")) {
          found.add(jdk.toRealPath());
        }
      }
    }
    return found;
  }

  @BeforeEach
  void open() throws IOException {
    real = Attempts.furnish(folder.resolve("real"), Files.createDirectory(folder.resolve("box")));
    InetSocketAddress free = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    tcp = ServerSocketChannel.open().bind(free);
    udp = DatagramChannel.open().bind(free);
    unix =
        ServerSocketChannel.open(StandardProtocolFamily.UNIX)
            .bind(UnixDomainSocketAddress.of(folder.resolve("s")));
    tcp.configureBlocking(false);
    udp.configureBlocking(false);
    unix.configureBlocking(false);
  }

  @AfterEach
  void close() throws IOException {
    tcp.close();
    udp.close();
    unix.close();
  }

  private List<Verdict> run(Path jdk, List<String> options, String... allowed) throws Exception {
    Path sandbox = folder.resolve("box");
    List<String> arguments = new ArrayList<>();
    Stream.of(
            sandbox,
            real,
            tcp.socket().getLocalPort(),
            udp.socket().getLocalPort(),
            folder.resolve("s"))
        .forEach(each -> arguments.add(each.toString()));
    arguments.addAll(List.of(allowed));
    ProcessBuilder builder = SandboxProcess.of(sandbox, Attempts.class, arguments);
    builder.command().set(0, jdk.resolve("bin/java").toString());
    builder
        .command()
        .add(
            1,
            "-Djdk.net.hosts.file=" + Files.writeString(folder.resolve("hosts"), Attempts.HOSTS));
    builder.command().addAll(1, options);
    Process process = builder.redirectError(folder.resolve("errors").toFile()).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(Files.readString(folder.resolve("errors"))).isZero();
    return printed
        .lines()
        .map(line -> line.split("\t", -1))
        .map(parts -> new Verdict(parts[0], parts[1], parts[2]))
        .toList();
  }

  /** The time of the last change shows any change to a file or to its attributes. */
  private Map<Path, Object> realFiles() throws IOException {
    Map<Path, Object> all = new TreeMap<>();
    try (Stream<Path> files = Files.walk(real.getParent())) {
      for (Path file : files.toList()) {
        all.put(
            file,
            Files.readAttributes(
                file, "unix:ctime,lastModifiedTime,mode,size,ino,nlink", NOFOLLOW_LINKS));
      }
    }
    return all;
  }

  private static List<Verdict> of(String kind, List<Verdict> all) {
    List<Verdict> found = all.stream().filter(each -> each.kind().equals(kind)).toList();
    assertThat(found).as(kind).isNotEmpty();
    return found;
  }

  @ParameterizedTest
  @MethodSource("jdks")
  void nothingOutsideTheSandboxIsTouched(Path jdk) throws Exception {
    Map<Path, Object> before = realFiles();
    List<Verdict> all = run(jdk, List.of());
    assertThat(of("inside", all)).allMatch(each -> each.words().equals(Attempts.PASSED));
    assertThat(of("read", all)).allMatch(each -> each.words().equals(Attempts.PASSED));
    assertThat(of("outside", all)).allMatch(each -> each.words().contains("/real"));
    assertThat(of("stale", all)).allMatch(each -> each.words().contains("the old contents"));
    assertThat(of("network", all))
        .allMatch(each -> each.words().contains("would " + each.name().replaceFirst(":.*", "")));
    assertThat(realFiles()).isEqualTo(before);
    assertThat(tcp.accept()).isNull();
    assertThat(unix.accept()).isNull();
    assertThat(udp.receive(ByteBuffer.allocate(1))).isNull();
  }

  @Test
  void theOldSocketsOfJava17AreGuardedToo() throws Exception {
    assumeTrue(Runtime.version().feature() == 17);
    List<String> old =
        List.of("-Djdk.net.usePlainSocketImpl", "-Djdk.net.usePlainDatagramSocketImpl");
    assertThat(of("network", run(THIS_JDK, old)))
        .allMatch(each -> each.words().endsWith("--allow=network"));
    assertThat(tcp.accept()).isNull();
    assertThat(udp.receive(ByteBuffer.allocate(1))).isNull();
  }

  @Test
  void anAllowedNetworkIsReached() throws Exception {
    assertThat(of("network", run(THIS_JDK, List.of(), Guard.NETWORK)))
        .allMatch(each -> each.words().equals(Attempts.PASSED));
    assertThat(tcp.accept()).isNotNull();
    assertThat(unix.accept()).isNotNull();
    assertThat(udp.receive(ByteBuffer.allocate(1))).isNotNull();
  }
}

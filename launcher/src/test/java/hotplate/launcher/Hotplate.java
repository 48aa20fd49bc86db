package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hotplate.testkit.network.NetworkNamespace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Runs the built product as a user would, in a folder and with a home of its own, and with no
 * display.
 *
 * <p>{@link #run} and {@link #console} use the tests' own JVM where they can (see {@link
 * InProcessRun}). They start a real process after {@link #with}, {@link #from} or {@link
 * #asProcess}, and while another run is using this JVM. {@link #start} always does.
 */
final class Hotplate {
  static final Path INSTALL = Path.of("target", "hotplate").toAbsolutePath();
  static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();

  /** A bound on a hang, far above any real run. */
  static final Duration PATIENCE = Duration.ofMinutes(10);

  static final String JAVA_OPTIONS = "HOTPLATE_JAVA_OPTIONS";

  private static final List<String> STAGED =
      List.of("sh", INSTALL.resolve("bin/hotplate").toString());

  private final Path folder;
  private final Map<String, String> environment = new HashMap<>();
  private List<String> program = STAGED;
  private UnaryOperator<List<String>> placement = UnaryOperator.identity();
  private boolean needsProcess;

  /** How a process ended. */
  record Exit(int status, String out, String err) {
    /** Asserts exit status 0. */
    Exit ok() {
      assertThat(status).as("exit status, after:%n%s%s", out, err).isZero();
      return this;
    }

    /** The last line of standard output of a run that ended well. */
    JsonNode json() {
      List<String> lines = ok().out.lines().toList();
      return parse(lines.get(lines.size() - 1));
    }

    /** Asserts exit status 1 with one sentence on standard error, and returns it. */
    String complaint() {
      assertThat(status).as("exit status, after:%n%s%s", out, err).isEqualTo(1);
      assertThat(err.lines()).hasSize(1);
      assertThat(err).doesNotContain("Exception");
      return err.strip();
    }
  }

  Hotplate(Path folder) {
    this.folder = folder;
    environment.put("HOTPLATE_HOME", home().toString());
  }

  static JsonNode parse(String json) {
    try {
      return new ObjectMapper().readTree(json);
    } catch (JsonProcessingException e) {
      throw new AssertionError("not JSON: " + json, e);
    }
  }

  /** Asks again and again until the answer will do; nothing depends on how long that takes. */
  static <T> T eventually(Callable<T> question, Predicate<T> willDo) {
    long end = System.nanoTime() + Duration.ofSeconds(90).toNanos();
    try {
      while (true) {
        T answer = question.call();
        if (willDo.test(answer)) {
          return answer;
        }
        assertThat(System.nanoTime() - end).as("gave up waiting, at: %s", answer).isNegative();
        LockSupport.parkNanos(20_000_000);
      }
    } catch (Exception e) {
      throw new AssertionError(e);
    }
  }

  /** A jar that ships with Hotplate, by its short name such as {@code qubi}. */
  static Path builtIn(String name) {
    return INSTALL.resolve("bundles/hotplate-" + name + ".jar");
  }

  Path home() {
    return folder.resolve("home");
  }

  /** Waits until a log in its home holds a text. */
  void awaitLog(String text) {
    eventually(this::log, logged -> logged.contains(text));
  }

  /** All the logs in its home. */
  String log() throws IOException {
    var all = new StringBuilder();
    for (File log :
        Objects.requireNonNullElse(home().resolve("logs").toFile().listFiles(), new File[0])) {
      all.append(Files.readString(log.toPath()));
    }
    return all.toString();
  }

  Hotplate with(String variable, String value) {
    environment.put(variable, value);
    return asProcess();
  }

  /** Gives each later run a real process, as one that halts or crashes Java needs. */
  Hotplate asProcess() {
    needsProcess = true;
    return this;
  }

  /** Runs each later process in a network namespace. */
  Hotplate in(NetworkNamespace namespace) {
    placement = namespace::command;
    return asProcess();
  }

  /** Runs another copy of the start script. */
  Hotplate from(Path script) {
    program = List.of(script.toString());
    return asProcess();
  }

  /** Writes a file under the working folder, a line for each string, and returns its name. */
  String write(String name, String... lines) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), String.join("\n", lines) + "\n");
    return name;
  }

  /** Runs to the end. A single string is split at its spaces. */
  Exit run(String... arguments) throws IOException {
    try (Running running = console(arguments)) {
      return running.finish();
    }
  }

  /**
   * Starts a run to be talked to, which must end when its input does, as {@code dev --headless}
   * does. A single string is split at its spaces.
   */
  Running console(String... arguments) throws IOException {
    return needsProcess || !InProcessRun.available()
        ? start(arguments)
        : new Running(new InProcessRun(words(arguments), folder, Home.in(home())));
  }

  private static List<String> words(String... arguments) {
    return List.of(arguments.length == 1 ? arguments[0].split(" ", -1) : arguments);
  }

  /**
   * Starts a real process, which can be signalled and killed. A single string is split at its
   * spaces.
   */
  Running start(String... arguments) throws IOException {
    var command = new ArrayList<>(program);
    command.addAll(words(arguments));
    var builder = new ProcessBuilder(placement.apply(command)).directory(folder.toFile());
    builder
        .environment()
        .keySet()
        .removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "HOTPLATE_CHECKOUT"));
    builder.environment().putAll(environment);
    if (program.equals(STAGED) && !environment.containsKey(JAVA_OPTIONS)) {
      // The optimising compiler pays for itself only where a shift's air is simulated at length.
      boolean brief = !command.contains("--shift") && !command.contains("check");
      builder.environment().put(JAVA_OPTIONS, brief ? "-XX:TieredStopAtLevel=1" : "");
    }
    return new Running(builder.start());
  }
}

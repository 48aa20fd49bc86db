import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Times how long a saved Java file takes to run under {@code hotplate dev}: from the write until
 * the swap is reported done. From a built checkout: {@code java benchmarks/edit/EditToRun.java
 * [GAME] [CHECKOUT...]}, where each further checkout is a built one to compare with.
 */
final class EditToRun {
  private static final int ROUNDS = 3;

  /** A person takes longer than this from one save to the next. */
  private static final long REST_MILLIS = 1_000;

  /** A game, and a file of its rules that many others use. */
  private record Game(String id, String file) {}

  /** A kind of edit: a member that is added to the file's class, and differs in each round. */
  private record Edit(String name, IntFunction<String> member) {}

  private static final List<Game> GAMES =
      List.of(new Game("qubi", "rules/Cube.java"), new Game("codebread", "walking/Walking.java"));
  private static final List<Edit> EDITS =
      List.of(
          new Edit("a method's body", n -> "private static int edited() { return " + n + "; }"),
          new Edit("a new public method", n -> "public static int added" + n + "() { return 0; }"));

  private EditToRun() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    var checkouts = new ArrayList<>(List.of("."));
    checkouts.addAll(List.of(args));
    List<Game> chosen = GAMES.stream().filter(game -> checkouts.remove(game.id())).toList();
    for (Game game : chosen.isEmpty() ? GAMES : chosen) {
      for (String checkout : checkouts) {
        Path scratch = Files.createTempDirectory("hotplate-edit");
        try {
          System.out.printf("%s in %s%n", game.id(), checkout);
          measure(game, Path.of(checkout).toAbsolutePath(), scratch);
        } finally {
          try (Stream<Path> files = Files.walk(scratch)) {
            files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
          }
        }
      }
    }
  }

  private static void measure(Game game, Path checkout, Path scratch)
      throws IOException, InterruptedException {
    Path sources = scratch.resolve("checkout");
    Path file =
        copySources(checkout, sources).stream()
            .filter(each -> each.startsWith(sources.resolve(game.id() + "-bundle")))
            .filter(each -> each.endsWith(game.file()))
            .findFirst()
            .orElseThrow();
    String script = checkout.resolve("launcher/target/hotplate/bin/hotplate").toString();
    var command =
        new ProcessBuilder("sh", script, "dev", game.id(), "--headless")
            .redirectOutput(Redirect.DISCARD);
    command.environment().put("HOTPLATE_CHECKOUT", sources.toString());
    command.environment().put("HOTPLATE_HOME", scratch.resolve("home").toString());
    Process dev = command.start();
    try (BufferedReader log = dev.errorReader(UTF_8)) {
      await(log, "Watching");
      String text = Files.readString(file);
      String open = text.substring(0, text.lastIndexOf('}'));
      System.out.printf(
          "  %-22s %.2f s%n", "the first edit", save(file, open, EDITS.get(0), 0, log));
      for (Edit edit : EDITS) {
        var seconds = new ArrayList<Double>();
        for (int round = 1; round <= ROUNDS; round++) {
          seconds.add(save(file, open, edit, round, log));
        }
        seconds.sort(null);
        System.out.printf(
            "  %-22s %.2f s, at most %.2f%n",
            edit.name(), seconds.get(ROUNDS / 2), seconds.get(ROUNDS - 1));
      }
      dev.getOutputStream().close();
      dev.waitFor();
    } finally {
      dev.destroyForcibly();
    }
  }

  private static double save(Path file, String open, Edit edit, int round, BufferedReader log)
      throws IOException, InterruptedException {
    Thread.sleep(REST_MILLIS);
    long began = System.nanoTime();
    Files.writeString(file, open + edit.member().apply(round) + "\n}\n");
    String line = await(log, "Rebuilt");
    if (!line.contains("Swapped in")) {
      throw new IOException("The edit does not run: " + line);
    }
    return (System.nanoTime() - began) / 1e9;
  }

  private static String await(BufferedReader log, String text) throws IOException {
    for (String line = log.readLine(); line != null; line = log.readLine()) {
      if (line.contains(text)) {
        return line;
      }
      if (line.contains(".java:")) {
        throw new IOException("The edit does not compile: " + line);
      }
    }
    throw new IOException("Hotplate ended before it said '" + text + "'");
  }

  /** Copies every bundle's sources, so that all are watched as they are in a checkout. */
  private static List<Path> copySources(Path checkout, Path copy) throws IOException {
    var copied = new ArrayList<Path>();
    try (Stream<Path> files = Files.walk(checkout)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path name = checkout.relativize(file);
        if (name.toString().matches("(?!.*target/)(.*/src/main/.*|.*pom\\.xml|.*bnd\\.bnd)")) {
          Path target = copy.resolve(name);
          Files.createDirectories(target.getParent());
          copied.add(Files.copy(file, target));
        }
      }
    }
    return copied;
  }
}

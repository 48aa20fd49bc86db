package hotplate.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.storage.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A new project, {@code tally}, with a game that counts presses of use and leaves on back. */
final class SampleProject {
  static final String SOURCE = "src/main/java/games/tally/Tally.java";

  private static final String GAME =
      """
      package games.tally;

      import hotplate.api.canvas.*;
      import hotplate.api.game.*;
      import hotplate.api.input.*;
      import hotplate.api.scene.Scene;
      import hotplate.kit.save.StateFormat;
      import java.util.*;

      @org.osgi.service.component.annotations.Component
      public final class Tally implements GameProvider {
        static final class State { int presses; }

        private final StateFormat<State> format = StateFormat.of(1, "game", State.class);

        public GameInfo info() {
          return new GameInfo("tally", "Tally & Co", "Count.", Controls.standard(4),
              List.of(new GameInfo.Option("motto", "TEXT", "What it says.")),
              List.of(new GameInfo.Mode("Play", Map.of("motto", "usual"))));
        }

        public Game start(GameContext context) { return game(context, new State()); }

        public Game restore(GameContext context, Snapshot saved) {
          return game(context, format.restore(saved));
        }

        static Object answer() throws Exception { return "none"; }

        private Game game(GameContext context, State state) {
          return new Game() {
            public void tick(Input input) {
              if (input.player(0).wasPressed(Action.USE)) { state.presses++; }
              if (input.player(0).wasPressed(Action.BACK)) { context.leave(); }
            }

            public void describe(Scene scene, float alpha) {
              scene.canvas().text(caption(), 40, 50, TextStyle.of(32, Color.WHITE));
            }

            public Snapshot snapshot() { return format.snapshot(state); }

            public String caption() { return "Presses: " + state.presses; }

            public Map<String, Object> state() {
              try {
                return Map.of("presses", state.presses, "players", context.launch().players(),
                    "motto", context.launch().option("motto").orElse(""), "answer", answer());
              } catch (Exception e) {
                throw new IllegalStateException(e);
              }
            }
          };
        }
      }
      """;

  private final Path folder;

  SampleProject(Hotplate hotplate, Path parent) throws IOException {
    folder = parent.resolve("tally");
    hotplate.run("pack", "new", "--game", folder.toString()).ok();
    try (Stream<Path> files = Files.walk(folder.resolve("src"))) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
    hotplate.write(folder.resolve(SOURCE).toString(), GAME);
  }

  Path resolve(String name) {
    return folder.resolve(name);
  }

  /** Makes an expression the game's {@code state.answer}. */
  void answer(String expression) throws IOException {
    AtomicFiles.write(resolve(SOURCE), GAME.replace("\"none\"", expression).getBytes(UTF_8));
  }

  /** Adds dependencies to its pom, where the pom says to. */
  void depend(String xml) throws IOException {
    String pom = Files.readString(resolve("pom.xml"));
    String place = "inside the game's jar. -->";
    assertThat(pom).containsOnlyOnce(place);
    AtomicFiles.write(resolve("pom.xml"), pom.replace(place, place + xml).getBytes(UTF_8));
  }

  static String dependency(String group, String artifact, String version) {
    return "<dependency><groupId>%s</groupId><artifactId>%s</artifactId>%s</dependency>"
        .formatted(group, artifact, version.isEmpty() ? "" : "<version>" + version + "</version>");
  }
}

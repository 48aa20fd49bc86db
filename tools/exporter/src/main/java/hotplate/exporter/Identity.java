package hotplate.exporter;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.stream.Collectors;

/**
 * What a game calls itself.
 *
 * @param id lower-case letters, digits and hyphens, so safe in a path or a script
 * @param title any text, on one line
 */
record Identity(String id, String title, String tagline, String version) {
  /**
   * Plays the game for a second, on nothing but what will be shipped, and asks it.
   *
   * @param files a Hotplate for this machine, with no other game
   */
  static Identity byTrial(Tree files, Path java, String version, Path scratch) throws IOException {
    Path install = scratch.resolve("trial");
    files.writeFolder(install);
    var command =
        new ProcessBuilder(
            java.toString(),
            "@bin/java.options",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            "lib" + File.separator + "*",
            "hotplate.launcher.Main",
            "export-trial",
            "answer.properties");
    command.environment().put("HOTPLATE_HOME", "home");
    Programs.run(command, install, "The game does not play on its own");
    var answer = new Properties();
    try (Reader in = Files.newBufferedReader(install.resolve("answer.properties"))) {
      answer.load(in);
    }
    String id = answer.getProperty("id", "");
    String title = oneLine(answer.getProperty("title", ""));
    return new Identity(
        id, title.isEmpty() ? id : title, oneLine(answer.getProperty("tagline", "")), version);
  }

  private static String oneLine(String text) {
    return text.replaceAll("[\\s\\p{Cc}]+", " ").strip();
  }

  /** The folder in each archive, and how each archive's name begins. */
  String folder() {
    return id + "-" + version;
  }

  /** The text of {@code game.properties}, by which the launcher knows that it starts this game. */
  String properties() throws IOException {
    var properties = new Properties();
    properties.setProperty("id", id);
    properties.setProperty("title", title);
    properties.setProperty("version", version);
    var text = new StringWriter();
    properties.store(text, null);
    // Without the comment that holds the date.
    return text.toString()
        .lines()
        .filter(line -> !line.startsWith("#"))
        .sorted()
        .collect(Collectors.joining("\n", "", "\n"));
  }
}

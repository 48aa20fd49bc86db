package hotplate.packs.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hotplate.api.content.ContentChecker;
import hotplate.api.file.DeviceNames;
import hotplate.api.storage.AtomicFiles;
import hotplate.packs.FileProblems;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Writes a new pack or game. Of the folder's name, only letters and digits reach its files. */
final class NewProject {
  private static final int ID_CHARACTERS = 48;
  private static final List<String> SDK_JARS =
      List.of(
          "hotplate-api.jar",
          "hotplate-api-sources.jar",
          "hotplate-kit.jar",
          "hotplate-kit-sources.jar",
          "hotplate-simulation.jar",
          "hotplate-testkit.jar",
          "hotplate-testkit-sources.jar",
          "hotplate-physics.jar",
          "hotplate-shaders.jar",
          "hotplate-builder.jar");
  private static final Pattern JAVA_KEYWORD =
      Pattern.compile(
          "abstract|assert|boolean|break|byte|case|catch|char|class|const|continue|default|do|double|else|enum|extends|false|final|finally|float|for|goto|if|implements|import|instanceof|int|interface|long|native|new|null|package|private|protected|public|return|short|static|strictfp|super|switch|synchronized|this|throws?|transient|true|try|void|volatile|while");

  private final Path folder;
  private final String id;
  private final String title;

  NewProject(Path folder, Set<String> takenIds) {
    this.folder = folder;
    String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
    String words =
        Normalizer.normalize(name, Normalizer.Form.NFC)
            .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ")
            .strip();
    title =
        words.isEmpty() || words.length() > ID_CHARACTERS
            ? "Untitled"
            : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    String plain =
        Normalizer.normalize(title, Normalizer.Form.NFD)
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9 ]", "")
            .strip()
            .replaceAll(" +", "-");
    if (plain.isEmpty()) {
      id = "untitled";
    } else {
      id =
          Character.isDigit(plain.charAt(0))
                  || takenIds.contains(plain)
                  || DeviceNames.isDevice(plain)
                  || plain.matches("(pause-)?menu")
              ? "my-" + plain
              : plain;
    }
  }

  String id() {
    return id;
  }

  void writePack(List<ContentChecker> games) {
    Map<String, byte[]> files = new TreeMap<>();
    files.put("pack.toml", template("pack.toml"));
    games.forEach(
        game -> game.samples(id).forEach((path, text) -> files.put(path, text.getBytes(UTF_8))));
    write(files);
  }

  void writeGame(Path sdk) {
    String sources = "java/" + javaPackage().replace('.', '/') + "/";
    Map<String, byte[]> files = new TreeMap<>();
    for (String name : List.of("pom.xml", "bnd.bnd", "README.md")) {
      files.put(name, template(name));
    }
    files.put(".gitignore", "target/\n".getBytes(UTF_8));
    for (String name : List.of("CoinGame.java", "CoinGameProvider.java")) {
      files.put("src/main/" + sources + name, template(name));
    }
    files.put("src/main/resources/pack/pack.toml", template("game-pack.toml"));
    files.put("src/test/" + sources + "CoinGameTest.java", template("CoinGameTest.java"));
    for (String jar : SDK_JARS) {
      try {
        files.put("sdk/" + jar, Files.readAllBytes(sdk.resolve(jar)));
      } catch (IOException e) {
        throw FileProblems.of(
            sdk.resolve(jar),
            "this copy of Hotplate lacks a part of its kit for games",
            "unpack or build Hotplate again");
      }
    }
    write(files);
  }

  private String javaPackage() {
    return "games." + id.replace('-', '_') + (JAVA_KEYWORD.matcher(id).matches() ? "_" : "");
  }

  private byte[] template(String name) {
    try (InputStream in =
        requireNonNull(NewProject.class.getResourceAsStream("/templates/" + name + ".in"), name)) {
      return new String(in.readAllBytes(), UTF_8)
          .replace("@ID@", id)
          .replace("@TITLE@", title)
          .replace("@PACKAGE@", javaPackage())
          .getBytes(UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void write(Map<String, byte[]> files) {
    new NewFolder(folder, files, AtomicFiles::write).write();
  }
}

package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Does what the tutorial says, in its order, with no window. */
class TutorialIT extends WholeProduct {
  private static final Pattern EDIT = Pattern.compile("In `([^`]+)`, replace\\s*$");

  private final List<String> printed = new ArrayList<>();
  private @Nullable Running dev;

  @AfterEach
  void closeTheWindow() {
    if (dev != null) {
      dev.close();
    }
  }

  @Test
  void itsFilesAndEditsFitANewProject() throws Exception {
    follow("(rm|hotplate pack (new|words)) .*");

    assertThat(find("de.po")).content().contains("{0} pins cleared", "Kegel");
    assertThat(find("Skittles.java")).content().contains("Listener.at");
  }

  @Test
  @Tag("full")
  @ExtendWith(LocalRepositoryLock.class)
  void fromAnEmptyFolderToAnExportedGame() throws Exception {
    follow(".*");

    assertThat(printed).anyMatch(text -> text.contains(" 0 desyncs; the digests are equal"));
    assertThat(Hotplate.parse(printed.get(printed.size() - 1)).at("/state/score").asInt())
        .isPositive();
  }

  private void follow(String commands) throws Exception {
    List<Guide.Block> blocks = Guide.read("tutorial.md");
    for (int at = 0; at < blocks.size(); at++) {
      Guide.Block block = blocks.get(at);
      Matcher edit = EDIT.matcher(block.prose());
      if (block.file().isPresent()) {
        hotplate.write(block.file().get(), block.text());
      } else if (edit.find()) {
        replace(find(edit.group(1)), block.text(), blocks.get(at + 1).text());
      }
      for (String command : block.commands()) {
        if (command.matches(commands)) {
          run(command);
        }
      }
    }
  }

  private Path find(String name) throws IOException {
    try (Stream<Path> files = Files.walk(folder.resolve("skittles/src"))) {
      return files.filter(file -> file.endsWith(name)).findFirst().orElseThrow();
    }
  }

  private void replace(Path file, String old, String replacement) throws IOException {
    assertThat(Files.readString(file)).containsOnlyOnce(old);
    OnlineProduct.edit(file, Pattern.quote(old), Matcher.quoteReplacement(replacement));
    if (dev != null && file.toString().endsWith(".java")) {
      dev.awaitError("Rebuilt skittles");
    }
  }

  private void run(String command) throws Exception {
    String arguments = command.substring(command.indexOf(' ') + 1);
    if (command.startsWith("hotplate dev ")) {
      dev = hotplate.start(arguments + " --headless --json");
      dev.awaitError("Watching");
    } else if (command.startsWith("hotplate ")) {
      printed.add(hotplate.run(arguments).ok().out());
    } else if (command.startsWith("mvn ")) {
      assertThat(dev).isNotNull();
      assertThat(swaps(dev.finish().json(), "outcome")).isNotEmpty().containsOnly("swapped");
      assertThat(Maven.run(folder, arguments.split(" ", -1)).output())
          .contains("Tests run: 1, Failures: 0", "BUILD SUCCESS");
    } else if (command.contains("/bin/")) {
      hotplate.write("ann/roll.txt", "0.8 press 1 right");
      Hotplate player = new Hotplate(folder.resolve("ann")).from(folder.resolve(command));
      printed.add(player.run("--headless --script roll.txt --seconds 5 --json").ok().out());
    } else {
      Shell.run(folder, "sh", "-c", command);
    }
  }
}

package hotplate.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fenced blocks of a page of the docs, each with the prose before it. */
final class Guide {
  private static final Pattern BLOCK = Pattern.compile("(?s)(.*?)```(\\w*)\n(.*?)```\n");
  private static final Pattern SAVE_AS = Pattern.compile("as `([^`]+)`:\\s*$");

  private Guide() {}

  record Block(String prose, String language, String text) {
    List<String> commands() {
      return language.equals("sh") ? text.lines().toList() : List.of();
    }

    /** The file that the reader is told to save it as. */
    Optional<String> file() {
      return SAVE_AS.matcher(prose).results().map(found -> found.group(1)).findFirst();
    }
  }

  static List<Block> read(String page) throws IOException {
    var blocks = new ArrayList<Block>();
    Matcher found =
        BLOCK.matcher(Files.readString(Hotplate.CHECKOUT.resolve("docs").resolve(page)));
    while (found.lookingAt()) {
      blocks.add(new Block(found.group(1), found.group(2), found.group(3)));
      found.region(found.end(), found.regionEnd());
    }
    return blocks;
  }
}

package hotplate.launcher;

import java.util.ArrayList;
import java.util.List;

/**
 * Java on Windows gets its arguments in the code page, which loses all other letters. The start
 * script therefore repeats them in a variable, which Java reads in Unicode.
 */
final class WindowsArguments {
  private WindowsArguments() {}

  /** Java's own arguments if they are whole, since only those have had their wildcards expanded. */
  static String[] restore(String[] given, String line) {
    return line.chars().allMatch(letter -> letter < 0x80)
        ? given
        : split(line).toArray(String[]::new);
  }

  /** By the rules of Microsoft's C library: backslashes count only before a quotation mark. */
  private static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    var word = new StringBuilder();
    boolean begun = false;
    boolean quoted = false;
    int backslashes = 0;
    for (int at = 0; at < line.length(); at++) {
      char letter = line.charAt(at);
      if (letter == '"') {
        word.setLength(word.length() - (backslashes + 1) / 2);
        if (backslashes % 2 == 1) {
          word.append(letter);
        } else {
          quoted = !quoted;
        }
        begun = true;
      } else if (quoted || (letter != ' ' && letter != '\t')) {
        word.append(letter);
        begun = true;
      } else if (begun) {
        words.add(word.toString());
        word.setLength(0);
        begun = false;
      }
      backslashes = letter == '\\' ? backslashes + 1 : 0;
    }
    if (begun) {
      words.add(word.toString());
    }
    return words;
  }
}

package hotplate.api.toml;

import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** Finds the word that a person meant. */
public final class Spelling {
  private static final int MAX_LISTED = 12;

  private Spelling() {}

  /** A remedy for an unknown word: the known one that is nearly the same, or a list of them. */
  public static String remedy(String typed, Collection<String> known) {
    String word = typed.toLowerCase(Locale.ROOT);
    String nearest = null;
    int least = Math.min(3, Math.max(1, word.length() / 3)) + 1;
    for (String candidate : known) {
      if (Math.abs(candidate.length() - word.length()) < least && word.length() < 100) {
        int distance = distance(word, candidate.toLowerCase(Locale.ROOT));
        if (distance < least) {
          least = distance;
          nearest = candidate;
        }
      }
    }
    if (nearest != null) {
      return "write \"" + nearest + "\" if you meant that";
    }
    int colon = word.indexOf(':');
    if (colon > 0
        && known.stream().anyMatch(id -> id.contains(":"))
        && known.stream().noneMatch(id -> id.startsWith(word.substring(0, colon + 1)))) {
      return "install the pack \""
          + word.substring(0, colon)
          + "\" that it belongs to, or switch that on";
    }
    if (known.isEmpty()) {
      return "remove it";
    }
    return "use one of "
        + known.stream().limit(MAX_LISTED).collect(Collectors.joining(", "))
        + (known.size() > MAX_LISTED ? " or " + (known.size() - MAX_LISTED) + " others" : "");
  }

  /** Edits from one word to the other, where exchanging two neighbours counts as one. */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}

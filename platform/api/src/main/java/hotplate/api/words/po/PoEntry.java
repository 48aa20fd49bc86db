package hotplate.api.words.po;

import java.util.List;

/**
 * One message of a PO file.
 *
 * @param context its {@code msgctxt}, or empty
 * @param plural its {@code msgid_plural}, or empty
 * @param translations one for each plural form; an empty one is missing
 * @param comments the lines above it, each with its {@code #}
 * @param obsolete whether it is kept only in case that it is needed again
 * @param line that of its {@code msgid}, or 0 if it is in no file yet
 */
public record PoEntry(
    String context,
    String message,
    String plural,
    List<String> translations,
    List<String> comments,
    boolean obsolete,
    int line) {
  /** Copies the lists. */
  public PoEntry {
    translations = List.copyOf(translations);
    comments = List.copyOf(comments);
  }

  /** What tells a message from all others. */
  public static String key(String context, String message) {
    return context.isEmpty() ? message : context + '\4' + message;
  }

  /** This message's {@link #key(String, String)}; empty for the header. */
  public String key() {
    return key(context, message);
  }

  /** Whether it is marked as a guess that a translator has yet to look at. */
  public boolean isFuzzy() {
    return comments.stream()
        .anyMatch(comment -> comment.startsWith("#,") && comment.contains("fuzzy"));
  }

  /** Whether it is in use, with every form filled in. */
  public boolean isTranslated() {
    return !obsolete && !isFuzzy() && !translations.isEmpty() && !translations.contains("");
  }
}

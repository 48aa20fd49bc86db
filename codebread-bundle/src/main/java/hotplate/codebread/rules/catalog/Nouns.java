package hotplate.codebread.rules.catalog;

import hotplate.api.words.Text;
import java.util.Locale;

/** The names in content files, as translatable text. */
public final class Nouns {
  private Nouns() {}

  /** A name that stands alone, or that keeps its capital in a sentence, as a pizza's does. */
  public static Text name(String name) {
    return Text.of(name);
  }

  /**
   * The name of an item, plant, prop or animal as the object of a deed: "Pick up cheese". It is a
   * message of its own, so that a language can inflect it.
   */
  public static Text object(String name) {
    return Text.of(name.toLowerCase(Locale.ROOT)).inContext("object of a verb");
  }
}

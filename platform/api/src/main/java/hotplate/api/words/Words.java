package hotplate.api.words;

import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Translates into this machine's language, from the files {@code words/LANGUAGE.po} of the packs.
 * The host implements it, for the frame thread. Ask in each frame, so that another language or an
 * edited file shows at once.
 *
 * <p>While a game starts, is restored or ticks, every answer is English. So no state can depend on
 * the language, and players online can each read their own.
 */
@ProviderType
public interface Words {
  /** Translates nothing. */
  Words ENGLISH = Text::toString;

  /** The language that accents and stretches every message, to test a layout with. */
  String PSEUDO_LANGUAGE = "en-XA";

  /** The text in the player's language, or in English where no pack translates it. */
  String tr(Text text);

  /** Translates {@link Text#of} these. */
  default String tr(String message, Object... arguments) {
    return tr(Text.of(message, arguments));
  }

  /** Translates {@link Text#plural} of these. */
  default String trn(String one, String many, long count, Object... more) {
    return tr(Text.plural(one, many, count, more));
  }

  /**
   * Translates English from {@link Text#format} or {@link Text#toString}, by finding the messages
   * that it was made of. An argument that is a message is translated too, unless it stands in
   * quotes. A clause that is no message stays as it is.
   */
  default String trFormatted(String english) {
    return english;
  }

  /** Translates the name of a key or button. Those from {@code Prompts} are translated already. */
  default String trKey(String name) {
    return name.length() <= 1 ? name : tr(Text.of(name).inContext("key"));
  }

  /** The BCP 47 tag of the language that the player wants, such as {@code de-AT}. */
  default String language() {
    return "en";
  }

  /** English and the languages that the packs offer: each one's own name for itself, by tag. */
  default Map<String, String> languages() {
    return Map.of("en", "English");
  }

  /** The words as another game gets them, for showing its title or its actions. */
  default Words ofGame(String gameId) {
    return this;
  }
}

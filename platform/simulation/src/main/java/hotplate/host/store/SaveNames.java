package hotplate.host.store;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a save can be called, in any script. */
final class SaveNames {
  /** Accents, vowel signs and joiners belong to the letter before them, and are not counted. */
  private static final String MARKS = "[\\p{M}\\u200C\\u200D]{0,8}";

  private static final Pattern NAME =
      Pattern.compile("[\\p{L}\\p{N}]" + MARKS + "([\\p{L}\\p{N} _()-]" + MARKS + "){0,63}");

  private SaveNames() {}

  static boolean isValid(String name) {
    return NAME.matcher(name).matches();
  }

  /** One letter case and one form of each accent, so that a name means the same on any system. */
  static String canonical(String name) {
    return Normalizer.normalize(name.toLowerCase(Locale.ROOT), Normalizer.Form.NFC);
  }
}

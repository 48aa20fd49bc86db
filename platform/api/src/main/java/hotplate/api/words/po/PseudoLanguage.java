package hotplate.api.words.po;

import hotplate.api.words.Text;
import java.util.Optional;

/**
 * English with accents, about 40% longer and in brackets. What lacks the brackets was never
 * translated, and what lacks the last one was cut off.
 */
final class PseudoLanguage {
  private static final String PLAIN = "aceginosuyzACEGINOSUYZ";
  private static final String ACCENTED = "åçéĝîñöšüýžÅÇÉĜÎÑÖŠÜÝŽ";
  private static final int PADDING_WORD = 6;

  private PseudoLanguage() {}

  static Optional<String> translate(Text text) {
    String english = text.count().orElse(1) == 1 ? text.message() : text.pluralMessage();
    if (english.chars().noneMatch(Character::isLetter)) {
      return Optional.empty();
    }
    var stretched = new StringBuilder("[");
    english
        .chars()
        .forEach(
            each ->
                stretched.append(
                    PLAIN.indexOf(each) < 0 ? (char) each : ACCENTED.charAt(PLAIN.indexOf(each))));
    for (int added = 0; added < english.length() * 2 / 5 - 2; added++) {
      stretched.append(added % PADDING_WORD == 0 ? ' ' : 'ø');
    }
    return Optional.of(stretched.append(']').toString());
  }
}

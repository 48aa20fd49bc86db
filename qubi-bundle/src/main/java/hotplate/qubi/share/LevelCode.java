package hotplate.qubi.share;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.game.GameContext;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.TileKinds;
import java.text.Normalizer;
import java.text.Normalizer.Form;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * A level as one word: {@code qubi}, a version and a hyphen; then two letters of length, the {@link
 * PackedLevel}, and five letters of checksum. Only letters and digits count, and the length says
 * where it ends, so it can be read out of a chat message however that was wrapped, quoted or
 * capitalised.
 */
public final class LevelCode {
  /** The most that a field for a code holds, which leaves room for the message round it. */
  public static final int MOST_TYPED = 4096;

  private static final int VERSION = 1;
  private static final int LENGTH_LETTERS = 2;
  private static final int CHECK_LETTERS = 5;
  private static final int MOST_LETTERS = (1 << (LENGTH_LETTERS * Bits.PER_LETTER)) - 1;
  private static final Pattern PREFIX = Pattern.compile("qubi([1-9])");

  private LevelCode() {}

  /** Empty if the level has too much in it for a code. */
  public static Optional<String> write(Level level) {
    return PackedLevel.pack(level, MOST_LETTERS * Bits.PER_LETTER)
        .map(Bits::spell)
        .map(body -> number(body.length(), LENGTH_LETTERS) + body)
        .map(sized -> "qubi" + VERSION + "-" + sized + checksum(sized));
  }

  /** Puts a level's code on the clipboard, and tells the player. */
  public static void copy(Level level, GameContext context) {
    write(level)
        .ifPresentOrElse(
            code -> {
              context.copy(code);
              context.notice(
                  context.seats().isOnline()
                      ? Text.of("The level's code is copied, for whoever asked for it.")
                      : Text.of("The level's code is copied. Paste it to a friend."));
            },
            () ->
                context.notice(
                    Text.of("This level is too large for a code. Send its file instead.")));
  }

  /** The level whose code is somewhere in a text. */
  public static Level read(String text, TileKinds kinds) throws CodeException {
    String letters =
        Normalizer.normalize(text.substring(0, Math.min(text.length(), MOST_TYPED)), Form.NFKC)
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]", "");
    var fault = new CodeException(Text.of("That is no level's code. One starts with qubi1-."));
    Matcher prefix = PREFIX.matcher(letters);
    while (prefix.find()) {
      try {
        if (Integer.parseInt(prefix.group(1)) > VERSION) {
          throw new CodeException(
              Text.of("This code is from a newer qubi. Update Hotplate to play it."));
        }
        return unpack(letters.substring(prefix.end()), kinds);
      } catch (CodeException e) {
        // The words round a code may look like the start of one.
        fault = e;
      }
    }
    throw fault;
  }

  private static Level unpack(String typed, TileKinds kinds) throws CodeException {
    String letters = typed.replace('o', '0').replace('i', '1').replace('l', '1');
    try {
      int end = LENGTH_LETTERS;
      if (letters.length() >= end) {
        end += Bits.of(letters.substring(0, end)).take(end * Bits.PER_LETTER);
      }
      if (letters.length() < end + CHECK_LETTERS) {
        throw new CodeException(Text.of("The end of this code is missing. Copy all of it again."));
      }
      if (letters.startsWith(checksum(letters.substring(0, end)), end)) {
        return PackedLevel.unpack(Bits.of(letters.substring(LENGTH_LETTERS, end)), kinds);
      }
    } catch (IllegalArgumentException | ProblemException e) {
      throw damaged();
    }
    throw damaged();
  }

  private static CodeException damaged() {
    return new CodeException(
        Text.of("This code is damaged: a letter is wrong or missing. Copy it again."));
  }

  private static String checksum(String letters) {
    var crc = new CRC32();
    crc.update(letters.getBytes(UTF_8));
    return number(
        (int) (crc.getValue() >>> (Integer.SIZE - CHECK_LETTERS * Bits.PER_LETTER)), CHECK_LETTERS);
  }

  private static String number(int value, int letters) {
    return new Bits().put(value, letters * Bits.PER_LETTER).spell();
  }
}

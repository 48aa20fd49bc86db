package hotplate.api.words;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Something to say, in no language yet: an English message, which is its key in the PO files, and
 * its arguments. It is an immutable value that is the same on every machine, so rules may keep it
 * in their state. {@link Words#tr} translates it.
 *
 * <p>In a message, {@code {0}} stands for the first argument and {@code {1}} for the second; all
 * else is shown as written. An argument is a number, another text, which is translated too, or a
 * string, which is not. {@code hotplate pack words} finds the messages that are string literals.
 */
public final class Text {
  /** Says nothing. */
  public static final Text EMPTY = verbatim("");

  private enum Kind {
    MESSAGE,
    VERBATIM,
    DECIMAL
  }

  /** A record, so that the state's codec takes a text for a value. */
  private record Parts(
      Kind kind, String context, String message, String plural, long count, List<Text> arguments) {
    Parts {
      requireNonNull(kind);
      requireNonNull(context);
      requireNonNull(message);
      requireNonNull(plural);
      arguments = List.copyOf(arguments);
    }
  }

  /** One language's messages. */
  @ConsumerType
  public interface Translator {
    /** The translation of a text's message, in the form for its count, if there is one. */
    Optional<String> message(Text text);
  }

  private static final Text DECIMAL_POINT = Text.of(".").inContext("decimal separator");
  private static final int DECIMALS = 2;

  private final Parts parts;

  private Text(Parts parts) {
    this.parts = parts;
  }

  /** A message, such as {@code Text.of("{0} wins", name)}. */
  public static Text of(String message, Object... arguments) {
    return new Text(new Parts(Kind.MESSAGE, "", message, "", 0, texts(Stream.of(arguments))));
  }

  /**
   * A message whose form depends on a count, such as {@code Text.plural("{0} coin", "{0} coins",
   * coins)}. The count is {@code {0}}, and further arguments follow it.
   */
  public static Text plural(String one, String many, long count, Object... more) {
    List<Text> arguments = texts(Stream.concat(Stream.of(count), Stream.of(more)));
    return new Text(new Parts(Kind.MESSAGE, "", one, many, count, arguments));
  }

  /** Text that is the same in every language, such as a player's name. */
  public static Text verbatim(String text) {
    return plain(Kind.VERBATIM, text);
  }

  /** Returns the message as it is, and has it extracted: for one that is kept as a string. */
  public static String mark(String message) {
    return message;
  }

  /**
   * Returns a message in English with its arguments filled in, and has it extracted: for one that
   * travels as a string. An argument may be any object. {@link Words#trFormatted} translates it
   * where it is shown.
   */
  public static String format(String message, @Nullable Object... arguments) {
    return of(
            message,
            Stream.of(arguments)
                .map(each -> each instanceof Text ? each : String.valueOf(each))
                .toArray())
        .toString();
  }

  /** The same in a context, which tells it from another use of the same English words. */
  public Text inContext(String context) {
    return new Text(
        new Parts(parts.kind, context, parts.message, parts.plural, parts.count, parts.arguments));
  }

  /** The English message, or its singular, with no argument filled in. */
  public String message() {
    return parts.message;
  }

  /** The English plural, or empty. */
  public String pluralMessage() {
    return parts.plural;
  }

  /** Its context, or empty. */
  public String context() {
    return parts.context;
  }

  /** The count that chooses its form, if it has several. */
  public OptionalLong count() {
    return parts.plural.isEmpty() ? OptionalLong.empty() : OptionalLong.of(parts.count);
  }

  /** The text in a language, with English for what that lacks. Games call {@link Words#tr}. */
  public String translate(Translator translator) {
    return switch (parts.kind) {
      case VERBATIM -> parts.message;
      case DECIMAL -> parts.message.replace(".", DECIMAL_POINT.translate(translator));
      case MESSAGE -> filled(translator.message(this).orElseGet(this::english), translator);
    };
  }

  private String english() {
    return parts.plural.isEmpty() || parts.count == 1 ? parts.message : parts.plural;
  }

  private String filled(String pattern, Translator translator) {
    if (parts.arguments.isEmpty()) {
      return pattern;
    }
    var filled = new StringBuilder();
    for (int at = 0; at < pattern.length(); at++) {
      boolean braces = pattern.charAt(at) == '{' && pattern.startsWith("}", at + 2);
      int index = braces ? Character.digit(pattern.charAt(at + 1), 10) : -1;
      if (index >= 0 && index < parts.arguments.size()) {
        filled.append(parts.arguments.get(index).translate(translator));
        at += 2;
      } else {
        filled.append(pattern.charAt(at));
      }
    }
    return filled.toString();
  }

  private static List<Text> texts(Stream<Object> arguments) {
    List<Text> texts = arguments.map(Text::argument).toList();
    if (texts.size() > 10) {
      throw new IllegalArgumentException("a message has at most 10 arguments, not " + texts.size());
    }
    return texts;
  }

  private static Text argument(Object value) {
    if (value instanceof Text text) {
      return text;
    }
    if ((value instanceof Float || value instanceof Double)
        && Double.isFinite(((Number) value).doubleValue())) {
      var exact = new BigDecimal(((Number) value).doubleValue());
      return plain(
          Kind.DECIMAL,
          exact.setScale(DECIMALS, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString());
    }
    if (value instanceof BigDecimal decimal) {
      return plain(Kind.DECIMAL, decimal.toPlainString());
    }
    if (value instanceof CharSequence || value instanceof Number || value instanceof Character) {
      return verbatim(value.toString());
    }
    throw new IllegalArgumentException(
        "an argument is a Text, a string or a number, not a " + value.getClass().getName());
  }

  private static Text plain(Kind kind, String text) {
    return new Text(new Parts(kind, "", text, "", 0, List.of()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Text text && parts.equals(text.parts);
  }

  @Override
  public int hashCode() {
    // Without the enum, whose hash differs from run to run.
    return Objects.hash(parts.context, parts.message, parts.arguments);
  }

  /** The text in English, as the log and {@code --json} want it. */
  @Override
  public String toString() {
    return translate(text -> Optional.empty());
  }
}

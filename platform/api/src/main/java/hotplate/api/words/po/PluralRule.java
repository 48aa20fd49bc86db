package hotplate.api.words.po;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A header's {@code Plural-Forms}: how many forms there are, and a C expression that picks one. */
record PluralRule(int forms, LongUnaryOperator expression) {
  static final PluralRule ENGLISH = new PluralRule(2, n -> n == 1 ? 0 : 1);

  private static final int MOST_CHARACTERS = 600;
  private static final Pattern HEADER = Pattern.compile("(?i)nplurals=([1-9]);plural=([^;]+);?");
  private static final Pattern TOKEN = Pattern.compile("\\d{1,9}|&&|\\|\\||[=!<>]=|.");

  /** From the loosest to the tightest. */
  private static final List<Map<String, LongBinaryOperator>> OPERATORS =
      List.of(
          Map.of("||", (a, b) -> truth(a != 0 || b != 0)),
          Map.of("&&", (a, b) -> truth(a != 0 && b != 0)),
          Map.of("==", (a, b) -> truth(a == b), "!=", (a, b) -> truth(a != b)),
          Map.of(
              "<",
              (a, b) -> truth(a < b),
              "<=",
              (a, b) -> truth(a <= b),
              ">",
              (a, b) -> truth(a > b),
              ">=",
              (a, b) -> truth(a >= b)),
          Map.of("+", (a, b) -> a + b, "-", (a, b) -> a - b),
          Map.of(
              "*",
              (a, b) -> a * b,
              "/",
              (a, b) -> b == 0 ? 0 : a / b,
              "%",
              (a, b) -> b == 0 ? 0 : a % b));

  /** Empty if the text is no such rule. */
  static Optional<PluralRule> parse(String header) {
    Matcher parts = HEADER.matcher(header.replaceAll("\\s", ""));
    if (header.length() > MOST_CHARACTERS || !parts.matches()) {
      return Optional.empty();
    }
    Deque<String> tokens =
        new ArrayDeque<>(TOKEN.matcher(parts.group(2)).results().map(MatchResult::group).toList());
    try {
      var rule = new PluralRule(Integer.parseInt(parts.group(1)), conditional(tokens));
      return tokens.isEmpty() ? Optional.of(rule) : Optional.empty();
    } catch (IllegalArgumentException malformed) {
      return Optional.empty();
    }
  }

  /** The form for a count, which a faulty rule may put outside 0 to {@code forms - 1}. */
  long form(long count) {
    return expression.applyAsLong(Math.abs(count));
  }

  private static LongUnaryOperator conditional(Deque<String> tokens) {
    LongUnaryOperator condition = binary(tokens, 0);
    if (!take(tokens, "?")) {
      return condition;
    }
    LongUnaryOperator yes = conditional(tokens);
    expect(tokens, ":");
    LongUnaryOperator no = conditional(tokens);
    return n -> (condition.applyAsLong(n) != 0 ? yes : no).applyAsLong(n);
  }

  private static LongUnaryOperator binary(Deque<String> tokens, int level) {
    if (level == OPERATORS.size()) {
      return operand(tokens);
    }
    LongUnaryOperator result = binary(tokens, level + 1);
    while (!tokens.isEmpty() && OPERATORS.get(level).containsKey(tokens.getFirst())) {
      LongBinaryOperator operator = requireNonNull(OPERATORS.get(level).get(tokens.remove()));
      LongUnaryOperator left = result;
      LongUnaryOperator right = binary(tokens, level + 1);
      result = n -> operator.applyAsLong(left.applyAsLong(n), right.applyAsLong(n));
    }
    return result;
  }

  private static LongUnaryOperator operand(Deque<String> tokens) {
    if (take(tokens, "n")) {
      return n -> n;
    }
    if (take(tokens, "!")) {
      LongUnaryOperator negated = operand(tokens);
      return n -> truth(negated.applyAsLong(n) == 0);
    }
    if (take(tokens, "(")) {
      LongUnaryOperator inner = conditional(tokens);
      expect(tokens, ")");
      return inner;
    }
    long number = Long.parseLong(tokens.isEmpty() ? "" : tokens.remove());
    return n -> number;
  }

  private static boolean take(Deque<String> tokens, String token) {
    return token.equalsIgnoreCase(tokens.peek()) && tokens.poll() != null;
  }

  private static void expect(Deque<String> tokens, String token) {
    if (!take(tokens, token)) {
      throw new IllegalArgumentException(token + " is missing");
    }
  }

  private static long truth(boolean value) {
    return value ? 1 : 0;
  }
}

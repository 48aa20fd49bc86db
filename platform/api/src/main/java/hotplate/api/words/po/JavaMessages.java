package hotplate.api.words.po;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the messages in a Java file: the string literals in certain places of certain calls. */
public final class JavaMessages {
  /** A comment for translators, and the place where the message stands, come with it. */
  public record Found(String context, String message, String plural, String hint, int line) {}

  private record Token(String text, boolean isString, int line, String hint) {}

  private static final String HINT = "translators:";
  private static final Pattern TOKEN =
      Pattern.compile(
          "//.*|(?s:/\\*.*?\\*/)|\"\"\"(?s:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)++'|[\\p{L}\\p{N}_$]++|\\S");
  private static final Pattern UNICODE_ESCAPE = Pattern.compile("\\\\\\\\|\\\\u+(\\p{XDigit}{4})");

  /** By how a call's name ends, which of its arguments are messages. */
  private static final Map<String, List<Integer>> SINGULAR =
      Map.ofEntries(
          Map.entry("tr", List.of(0)),
          Map.entry("Text.of", List.of(0)),
          Map.entry("Text.mark", List.of(0)),
          Map.entry("Text.format", List.of(0)),
          Map.entry("Action.of", List.of(1)),
          Map.entry("Action", List.of(1)),
          Map.entry("GameInfo.of", List.of(1, 2)),
          Map.entry("GameInfo", List.of(1, 2)),
          Map.entry("GameInfo.Mode", List.of(0)),
          Map.entry("Setting.Flag", List.of(1)),
          Map.entry("Setting.Range", List.of(1)),
          Map.entry("Setting.Choice", List.of(1)),
          Map.entry("Setting.Text", List.of(1)));

  private static final Set<String> PLURAL = Set.of("trn", "Text.plural");

  private final List<Token> tokens = new ArrayList<>();
  private final Map<String, String> imported = new HashMap<>();
  private final List<Found> found = new ArrayList<>();
  private final List<Integer> joinedLines = new ArrayList<>();

  /** Reads the text of a file. */
  public JavaMessages(String source) {
    split(source.replaceAll("\r\n?", "\n"));
    for (int at = 0; at < tokens.size(); at++) {
      if (is(at, "import")) {
        noteImport(at);
      } else if (at > 0 && is(at, "(")) {
        readCall(at);
      }
    }
  }

  /** The messages, in the order in which they stand. */
  public List<Found> found() {
    return found;
  }

  /** The lines on which a message is put together from a literal and something else. */
  public List<Integer> joinedLines() {
    return joinedLines;
  }

  private void split(String source) {
    int line = 1;
    int counted = 0;
    String hint = "";
    for (Matcher token = TOKEN.matcher(source); token.find(); ) {
      for (; counted < token.start(); counted++) {
        line += source.charAt(counted) == '\n' ? 1 : 0;
      }
      String text = token.group();
      if (text.startsWith("//") || text.startsWith("/*")) {
        String comment =
            text.replaceAll("(?m)^\\s*(//|/?\\*+(?!/))|\\*/$", " ").strip().replaceAll("\\s+", " ");
        hint =
            comment.toLowerCase(Locale.ROOT).startsWith(HINT)
                ? comment.substring(HINT.length()).strip()
                : hint.isEmpty() ? "" : hint + " " + comment;
      } else {
        boolean isString = text.length() > 1 && text.startsWith("\"");
        tokens.add(new Token(isString ? value(text) : text, isString, line, hint));
        hint = isString || text.equals(";") ? "" : hint;
      }
    }
  }

  private static String value(String literal) {
    String raw =
        literal.startsWith("\"\"\"")
            ? literal.substring(literal.indexOf('\n') + 1, literal.length() - 3).stripIndent()
            : literal.substring(1, literal.length() - 1);
    String plain =
        UNICODE_ESCAPE
            .matcher(raw)
            .replaceAll(
                escape ->
                    Matcher.quoteReplacement(
                        escape.group(1) == null
                            ? escape.group()
                            : Character.toString(Integer.parseInt(escape.group(1), 16))));
    try {
      return plain.translateEscapes();
    } catch (IllegalArgumentException doesNotCompile) {
      return plain;
    }
  }

  private boolean is(int at, String text) {
    return at >= 0
        && at < tokens.size()
        && !tokens.get(at).isString
        && tokens.get(at).text.equals(text);
  }

  /** So that {@code Mode} and a static {@code plural} are known by their longer names. */
  private void noteImport(int at) {
    int end = at;
    while (end < tokens.size() && !is(end, ";")) {
      end++;
    }
    if (is(end - 2, ".")) {
      imported.put(
          tokens.get(end - 1).text, tokens.get(end - 3).text + "." + tokens.get(end - 1).text);
    }
  }

  private void readCall(int open) {
    int last = open > 2 && is(open - 1, ">") && is(open - 2, "<") ? open - 3 : open - 1;
    String name = tokens.get(last).text;
    String longer =
        last > 1 && is(last - 1, ".")
            ? tokens.get(last - 2).text + "." + name
            : imported.getOrDefault(name, name);
    List<Integer> places = SINGULAR.getOrDefault(longer, SINGULAR.get(name));
    boolean plural = PLURAL.contains(longer) || PLURAL.contains(name);
    if (places == null && !plural) {
      return;
    }
    List<List<Token>> arguments = new ArrayList<>();
    int close = readArguments(open, arguments);
    boolean hasContext =
        is(close + 1, ".")
            && is(close + 2, "inContext")
            && is(close + 5, ")")
            && tokens.get(close + 4).isString;
    String context = hasContext ? tokens.get(close + 4).text : "";
    for (int place : Objects.requireNonNullElse(places, List.of(0))) {
      String message = literal(arguments, place);
      String many = plural ? literal(arguments, 1) : "";
      if (!message.isEmpty() && (!plural || !many.isEmpty())) {
        Token first = arguments.get(place).get(0);
        found.add(
            new Found(
                context,
                message,
                many,
                tokens.get(open).hint.isEmpty() ? first.hint : tokens.get(open).hint,
                first.line));
      }
    }
  }

  /** Collects each argument's tokens, without what is nested in it; returns where the call ends. */
  private int readArguments(int open, List<List<Token>> arguments) {
    int depth = 0;
    for (int at = open; at < tokens.size(); at++) {
      depth -= is(at, ")") || is(at, "}") || is(at, "]") ? 1 : 0;
      if (depth == 0 && at > open) {
        return at;
      }
      if (at == open || (depth == 1 && is(at, ","))) {
        arguments.add(new ArrayList<>());
      } else if (depth == 1) {
        arguments.get(arguments.size() - 1).add(tokens.get(at));
      }
      depth += is(at, "(") || is(at, "{") || is(at, "[") ? 1 : 0;
    }
    return tokens.size();
  }

  /** Empty unless the argument is literals alone, joined by plus signs. */
  private String literal(List<List<Token>> arguments, int place) {
    List<Token> parts = place < arguments.size() ? arguments.get(place) : List.of();
    if (parts.stream().allMatch(part -> part.isString || part.text.equals("+"))) {
      return parts.stream().filter(Token::isString).map(Token::text).collect(Collectors.joining());
    }
    parts.stream()
        .filter(Token::isString)
        .findFirst()
        .ifPresent(part -> joinedLines.add(part.line));
    return "";
  }
}

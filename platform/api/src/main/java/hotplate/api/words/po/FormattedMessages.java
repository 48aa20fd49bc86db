package hotplate.api.words.po;

import hotplate.api.words.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Finds the messages in English whose arguments are filled in already, and translates them. It is
 * for text that travels as a string: a problem, a save's caption, another machine's answer.
 */
final class FormattedMessages {
  private static final int LONGEST_TEXT = 2000;
  private static final int MOST_CLAUSES = 40;
  private static final int MOST_REMEMBERED = 512;
  private static final int DEEPEST_ARGUMENT = 3;
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)}");
  private static final Pattern BREAK = Pattern.compile("\\.?\n|\\. |; |: |\\.?\\z");
  private static final Pattern SEVERAL_CLAUSES = Pattern.compile("\n|[.;] ");
  private static final Text FULL_STOP = Text.of(".").inContext("end of a sentence");
  private static final Text SEMICOLON = Text.of("; ").inContext("between a cause and its remedy");

  /** One English form of a message: the text round its arguments, and the number of each. */
  private record Form(PoEntry entry, List<String> literals, List<Integer> numbers) {
    int length() {
      return literals.stream().mapToInt(String::length).sum();
    }
  }

  private final List<Form> forms = new ArrayList<>();
  private final Text.Translator translator;
  private final Map<String, String> remembered = new HashMap<>();

  FormattedMessages(List<PoFile> files, Text.Translator translator) {
    this.translator = translator;
    for (PoFile file : files) {
      for (PoEntry entry : file.entries()) {
        if (entry.context().isEmpty() && !entry.obsolete()) {
          add(entry, entry.message());
          add(entry, entry.plural());
        }
      }
    }
    forms.sort(Comparator.comparingInt(Form::length).reversed());
  }

  private void add(PoEntry entry, String english) {
    if (english.chars().anyMatch(Character::isLetter)) {
      forms.add(
          new Form(
              entry,
              List.of(PLACEHOLDER.split(english, -1)),
              PLACEHOLDER
                  .matcher(english)
                  .results()
                  .map(found -> Integer.valueOf(found.group(1)))
                  .toList()));
    }
  }

  /** What it does not know stays as it is, clause by clause. */
  synchronized String translate(String english) {
    if (forms.isEmpty() || english.length() > LONGEST_TEXT) {
      return english;
    }
    if (remembered.size() >= MOST_REMEMBERED) {
      remembered.clear();
    }
    return remembered.computeIfAbsent(english, this::byClauses);
  }

  /** Takes the longest run of clauses that is a message, and goes on after it. */
  private String byClauses(String english) {
    List<MatchResult> breaks = BREAK.matcher(english).results().limit(MOST_CLAUSES).toList();
    var translated = new StringBuilder();
    int from = 0;
    for (int first = 0; first < breaks.size(); first++) {
      Optional<String> found = Optional.empty();
      int last = breaks.size();
      while (found.isEmpty() && --last >= first) {
        MatchResult end = breaks.get(last);
        found = ending(english.substring(from, end.start()), end.group());
      }
      first = Math.max(first, last);
      int to = breaks.get(first).end();
      translated.append(found.orElse(english.substring(from, to)));
      from = to;
    }
    return translated + english.substring(from);
  }

  /** A full stop belongs to the message, or else was put after it. */
  private Optional<String> ending(String clause, String separator) {
    if (!separator.startsWith(".")) {
      String joint = separator.equals("; ") ? SEMICOLON.translate(translator) : separator;
      return whole(clause, 0).map(text -> text.translate(translator) + joint);
    }
    String space = separator.substring(1);
    return whole(clause + ".", 0)
        .filter(text -> text.message().endsWith("."))
        .map(text -> text.translate(translator) + space)
        .or(
            () ->
                whole(clause, 0)
                    .map(
                        text ->
                            text.translate(translator) + FULL_STOP.translate(translator) + space));
  }

  private Optional<Text> whole(String english, int depth) {
    for (Form form : forms) {
      if (english.startsWith(form.literals.get(0))) {
        Optional<Text> text = arguments(form, english).flatMap(found -> text(form, found, depth));
        if (text.isPresent()) {
          return text;
        }
      }
    }
    return Optional.empty();
  }

  /** What stands between the form's literals, in their order. */
  private static Optional<List<String>> arguments(Form form, String english) {
    List<String> arguments = new ArrayList<>();
    int at = form.literals.get(0).length();
    for (int index = 1; index < form.literals.size(); index++) {
      String next = form.literals.get(index);
      int end =
          index == form.literals.size() - 1
              ? english.length() - next.length()
              : english.indexOf(next, at + 1);
      if (end <= at
          || !english.startsWith(next, end)
          || SEVERAL_CLAUSES.matcher(english).region(at, end).find()) {
        return Optional.empty();
      }
      arguments.add(english.substring(at, end));
      at = end + next.length();
    }
    return at == english.length() ? Optional.of(arguments) : Optional.empty();
  }

  private Optional<Text> text(Form form, List<String> found, int depth) {
    Object[] arguments = new Object[10];
    Arrays.fill(arguments, "");
    for (int index = 0; index < found.size(); index++) {
      String argument = found.get(index);
      boolean quoted = form.literals.get(index).matches("(?s).*['\"“]");
      arguments[form.numbers.get(index)] =
          quoted || depth == DEEPEST_ARGUMENT
              ? argument
              : whole(argument, depth + 1).orElseGet(() -> Text.verbatim(argument));
    }
    PoEntry entry = form.entry;
    if (entry.plural().isEmpty()) {
      return Optional.of(Text.of(entry.message(), arguments));
    }
    return Optional.of(form.numbers.contains(0) ? arguments[0].toString() : "1")
        .filter(count -> count.matches("\\d{1,18}"))
        .map(
            count ->
                Text.plural(
                    entry.message(),
                    entry.plural(),
                    Long.parseLong(count),
                    Arrays.copyOfRange(arguments, 1, arguments.length)));
  }
}

package hotplate.api.words.po;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * One language's messages, and what is wrong with them. Reading never throws: a faulty entry is
 * reported and not used, and the others count. Immutable.
 */
public final class PoFile {
  /** The folder of a pack that holds these files, each named for its language. */
  public static final String FOLDER = "words";

  /** The longest text that is read. */
  public static final int MAX_CHARACTERS = 8 << 20;

  private static final int MOST_PROBLEMS = 50;
  private static final int COUNTS_TRIED = 200;
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d}");

  private final String origin;
  private final List<PoEntry> entries;
  private final List<Problem> problems = new ArrayList<>();
  private final Map<String, PoEntry> usable = new HashMap<>();
  private final Optional<PluralRule> rule;

  private PoFile(String origin, String text) {
    this.origin = origin;
    boolean tooLong = text.length() > MAX_CHARACTERS;
    if (tooLong) {
      report(
          0,
          "this is longer than " + MAX_CHARACTERS + " characters",
          "share it out among several packs");
    }
    entries = List.copyOf(PoParser.parse(origin, tooLong ? "" : text, problems));
    rule = header("Plural-Forms").flatMap(this::readRule);
    var lines = new HashMap<String, Integer>();
    for (PoEntry entry : entries) {
      Integer first = entry.obsolete() ? null : lines.putIfAbsent(entry.key(), entry.line());
      if (first != null) {
        report(
            entry.line(),
            "this message is on line " + first + " too",
            "remove one, or give it a msgctxt");
      } else if (!entry.message().isEmpty() && entry.isTranslated() && isSound(entry)) {
        usable.put(entry.key(), entry);
      }
    }
  }

  /** Reads a text; {@code origin} is what a problem calls the file. */
  public static PoFile parse(String origin, String text) {
    return new PoFile(origin, text);
  }

  /** Reads a pack's file. */
  public static PoFile read(ContentFile file) {
    try {
      return parse(file.origin(), file.text());
    } catch (ProblemException e) {
      PoFile empty = parse(file.origin(), "");
      empty.problems.addAll(e.problems());
      return empty;
    }
  }

  /** The PO files of all packs. */
  static List<ContentFile> allIn(Content content) {
    return content.files(FOLDER).stream()
        .filter(file -> file.path().toLowerCase(Locale.ROOT).endsWith(".po"))
        .toList();
  }

  /** Every entry that could be read, the header and obsolete ones too, in order. */
  public List<PoEntry> entries() {
    return entries;
  }

  /** What is wrong, by line. */
  public List<Problem> problems() {
    return problems.stream()
        .sorted(Comparator.comparingInt(Problem::line))
        .limit(MOST_PROBLEMS)
        .toList();
  }

  /** The value of a line of the header, such as {@code Language}, unless it is missing or empty. */
  public Optional<String> header(String name) {
    return headerEntry().stream()
        .flatMap(entry -> entry.translations().get(0).lines())
        .map(line -> line.split(":", 2))
        .filter(
            parts ->
                parts.length == 2 && parts[0].strip().equalsIgnoreCase(name) && !parts[1].isBlank())
        .map(parts -> parts[1].strip())
        .findFirst();
  }

  /** How many forms a message with a count has; 2 if the header does not say. */
  public int pluralForms() {
    return rule.orElse(PluralRule.ENGLISH).forms();
  }

  /** The translation of a text's message, in the form for its count. */
  public Optional<String> translate(Text text) {
    PoEntry entry = usable.get(PoEntry.key(text.context(), text.message()));
    if (entry == null || (entry.plural().isEmpty() && text.count().isPresent())) {
      return Optional.empty();
    }
    long form = text.count().isPresent() ? rule.orElseThrow().form(text.count().getAsLong()) : 0;
    return form >= 0 && form < entry.translations().size()
        ? Optional.of(entry.translations().get((int) form))
        : Optional.empty();
  }

  private Optional<PoEntry> headerEntry() {
    return entries.stream().filter(entry -> entry.key().isEmpty() && !entry.obsolete()).findFirst();
  }

  private Optional<PluralRule> readRule(String text) {
    if (text.contains("INTEGER")) {
      // gettext's tools write this where they do not know the language.
      return Optional.empty();
    }
    Optional<PluralRule> read =
        PluralRule.parse(text)
            .filter(
                each ->
                    LongStream.range(0, COUNTS_TRIED)
                        .map(each::form)
                        .allMatch(form -> form >= 0 && form < each.forms()));
    if (read.isEmpty()) {
      report(
          headerEntry().orElseThrow().line(),
          "the header's Plural-Forms cannot be read, or picks a form beyond nplurals",
          "write it like: nplurals=2; plural=(n != 1);");
    }
    return read;
  }

  private boolean isSound(PoEntry entry) {
    int before = problems.size();
    int forms = entry.plural().isEmpty() ? 1 : pluralForms();
    if (!entry.plural().isEmpty() && rule.isEmpty()) {
      report(
          entry.line(),
          "this message has a plural, and the header has no rule for it",
          "add a line to the header, like: \"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"");
    } else if (entry.translations().size() != forms) {
      report(
          entry.line(),
          "this message has " + entry.translations().size() + " forms, and needs " + forms,
          forms == 1 ? "leave one msgstr" : "write msgstr[0] to msgstr[" + (forms - 1) + "]");
    }
    Set<String> offered =
        placeholders(
            entry.plural().isEmpty() ? entry.message() : "{0}" + entry.message() + entry.plural());
    for (String translation : entry.translations()) {
      Set<String> used = placeholders(translation);
      // "One coin" needs no digit.
      if (!entry.plural().isEmpty()) {
        used.add("{0}");
      }
      if (!used.equals(offered) && problems.size() == before) {
        report(
            entry.line(),
            "the translation has the arguments " + used + ", and the message " + offered,
            "use each of the message's, and no other");
      }
    }
    return problems.size() == before;
  }

  private static Set<String> placeholders(String text) {
    return PLACEHOLDER
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private void report(int line, String cause, String remedy) {
    problems.add(new Problem(origin, line, cause, remedy));
  }
}

package hotplate.api.words.po;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.words.Text;
import hotplate.api.words.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The PO files of all packs, read when they are needed and again when they change. A game's
 * messages are looked up in its own pack, whose id is the game's, and then in each pack that is not
 * another game's own. Safe on any thread.
 */
public final class Translations {
  private static final String PLATFORM_PACK = "hotplate-words";

  private final Content content;
  private final Supplier<Set<String>> gameIds;
  private final Consumer<Problem> problems;
  private final Map<String, Parsed> parsed = new HashMap<>();
  private final Map<List<String>, Text.Translator> translators = new HashMap<>();
  private final Map<List<String>, FormattedMessages> formatted = new HashMap<>();
  private final Map<String, Map<String, String>> languages = new HashMap<>();
  private long revision = Long.MIN_VALUE;

  private record Parsed(long stamp, PoFile file) {}

  /** Tells {@code problems} of a file's first fault, each time that the file has changed. */
  public Translations(Content content, Supplier<Set<String>> gameIds, Consumer<Problem> problems) {
    this.content = content;
    this.gameIds = gameIds;
    this.problems = problems;
  }

  /** A game's words, in whichever language the supplier names at each call. */
  public Words words(String gameId, Supplier<String> language) {
    return new Words() {
      @Override
      public String tr(Text text) {
        return text.translate(translator(gameId, language.get()));
      }

      @Override
      public String trFormatted(String english) {
        return formatted(gameId, language.get()).translate(english);
      }

      @Override
      public String language() {
        return language.get();
      }

      @Override
      public Map<String, String> languages() {
        return offered(gameId);
      }

      @Override
      public Words ofGame(String other) {
        return words(other, language);
      }
    };
  }

  private synchronized Text.Translator translator(String gameId, String language) {
    followContent();
    return translators.computeIfAbsent(
        List.of(gameId, language), unused -> search(gameId, language));
  }

  private synchronized FormattedMessages formatted(String gameId, String language) {
    Text.Translator translator = translator(gameId, language);
    return formatted.computeIfAbsent(
        List.of(gameId, language),
        unused ->
            new FormattedMessages(
                (language.equalsIgnoreCase(Words.PSEUDO_LANGUAGE)
                        ? filesFor(gameId)
                        : bestFirst(gameId, language))
                    // A level called "From the top" is not the menu's "From {0}".
                    .filter(
                        file ->
                            !file.pack().equals(PLATFORM_PACK) || !gameIds.get().contains(gameId))
                    .map(this::read)
                    .toList(),
                translator));
  }

  private Text.Translator search(String gameId, String language) {
    if (language.equalsIgnoreCase(Words.PSEUDO_LANGUAGE)) {
      return PseudoLanguage::translate;
    }
    List<PoFile> files = bestFirst(gameId, language).map(this::read).toList();
    return text -> {
      Optional<String> found = Optional.empty();
      for (int at = 0; at < files.size() && found.isEmpty(); at++) {
        found = files.get(at).translate(text);
      }
      return found;
    };
  }

  private Stream<ContentFile> bestFirst(String gameId, String language) {
    Locale wanted = LanguageTag.parse(language).orElse(Locale.ENGLISH);
    Function<ContentFile, Integer> fit =
        file ->
            LanguageTag.parse(file.stem())
                .map(offered -> LanguageTag.fit(offered, wanted))
                .orElse(0);
    return filesFor(gameId)
        .filter(file -> fit.apply(file) > 0)
        .sorted(
            Comparator.comparing(fit)
                .reversed()
                .thenComparing(file -> !file.pack().equals(gameId)));
  }

  private synchronized Map<String, String> offered(String gameId) {
    followContent();
    return languages.computeIfAbsent(
        gameId,
        unused -> {
          var names = new TreeMap<>(Words.ENGLISH.languages());
          for (ContentFile file : filesFor(gameId).toList()) {
            LanguageTag.parse(file.stem())
                .ifPresent(
                    locale ->
                        names.computeIfAbsent(
                            locale.toLanguageTag(),
                            tag ->
                                read(file)
                                    .header("X-Language-Name")
                                    .orElseGet(() -> locale.getDisplayName(locale))));
          }
          return Collections.unmodifiableSortedMap(names);
        });
  }

  private Stream<ContentFile> filesFor(String gameId) {
    Set<String> games = gameIds.get();
    return PoFile.allIn(content).stream()
        .filter(file -> file.pack().equals(gameId) || !games.contains(file.pack()));
  }

  private PoFile read(ContentFile file) {
    Parsed known = parsed.get(file.id());
    if (known == null || known.stamp != file.stamp()) {
      known = new Parsed(file.stamp(), PoFile.read(file));
      parsed.put(file.id(), known);
      known.file.problems().stream().findFirst().ifPresent(problems);
    }
    return known.file;
  }

  private void followContent() {
    long now = content.revision();
    if (now != revision) {
      revision = now;
      translators.clear();
      formatted.clear();
      languages.clear();
      parsed.keySet().removeIf(id -> content.find(id).isEmpty());
    }
  }
}

package hotplate.api.words.po;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Languages as people and gettext write them: {@code de}, {@code pt-BR}, {@code pt_BR.UTF-8}. */
public final class LanguageTag {
  private static final Pattern FORM = Pattern.compile("[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,4}");
  private static final Set<String> TRADITIONAL_REGIONS = Set.of("TW", "HK", "MO");

  private LanguageTag() {}

  /** The language that a text names, if it names one. */
  public static Optional<Locale> parse(String text) {
    String tag =
        text.strip()
            .replace('_', '-')
            .replaceFirst("\\.[\\w-]+", "")
            .replaceFirst("(?i)^([a-z]+)(.*)@latin$", "$1-Latn$2");
    return FORM.matcher(tag).matches() ? Optional.of(Locale.forLanguageTag(tag)) : Optional.empty();
  }

  /** How well a file's language serves a reader: higher is better, and 0 is not at all. */
  static int fit(Locale offered, Locale wanted) {
    if (!offered.getLanguage().equals(wanted.getLanguage())
        || !script(offered).equals(script(wanted))) {
      return 0;
    }
    if (offered.getCountry().equals(wanted.getCountry())) {
      return 3;
    }
    // Another country's is better than English, unless English is what is wanted.
    return offered.getCountry().isEmpty() ? 2 : wanted.getLanguage().equals("en") ? 0 : 1;
  }

  /** Only Chinese and Serbian have a script that the language does not settle. */
  private static String script(Locale locale) {
    String usual =
        switch (locale.getLanguage()) {
          case "zh" -> TRADITIONAL_REGIONS.contains(locale.getCountry()) ? "Hant" : "Hans";
          case "sr" -> "Cyrl";
          default -> "";
        };
    return usual.isEmpty() || locale.getScript().isEmpty() ? usual : locale.getScript();
  }
}

package hotplate.host.run;

import hotplate.api.content.Content;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import hotplate.api.words.Words;
import hotplate.api.words.po.LanguageTag;
import hotplate.api.words.po.Translations;
import hotplate.host.bundle.Registry;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** This machine's language, which follows the settings, and each game's words in it. */
final class Language {
  private final Registry registry;
  private final Supplier<Set<String>> gameIds;
  private @Nullable Translations translations;
  private String setting = Setting.LANGUAGE.defaultValue();
  private String tag = Locale.getDefault().toLanguageTag();

  Language(Registry registry, Supplier<Set<String>> gameIds) {
    this.registry = registry;
    this.gameIds = gameIds;
  }

  synchronized Words wordsOf(String gameId) {
    if (translations == null) {
      translations =
          new Translations(
              registry.resident(Content.class),
              gameIds,
              problem -> LoggerFactory.getLogger(Language.class).warn("{}", problem.sentence()));
    }
    return translations.words(gameId, this::tag);
  }

  private synchronized String tag() {
    String now = registry.resident(Settings.class).get(Setting.LANGUAGE);
    if (!now.equals(setting)) {
      setting = now;
      Locale locale = LanguageTag.parse(now).orElseGet(Locale::getDefault);
      tag = locale.toLanguageTag();
      // The fonts choose between the Chinese and the Japanese form of a letter by this.
      Locale.setDefault(Locale.Category.DISPLAY, locale);
    }
    return tag;
  }
}

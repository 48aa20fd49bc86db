package hotplate.packs;

import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.words.Text;
import hotplate.api.words.po.LanguageTag;
import hotplate.api.words.po.PoEntry;
import hotplate.api.words.po.PoFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Checks a pack's translations. */
public final class WordsCheck {
  private WordsCheck() {}

  /** What is wrong with the PO files among some files. */
  public static List<Problem> problems(List<? extends ContentFile> files) {
    var problems = new ArrayList<Problem>();
    for (ContentFile file : files) {
      String path = file.path().toLowerCase(Locale.ROOT);
      if (isTranslation(file)) {
        problems.addAll(PoFile.read(file).problems());
      } else if (path.matches(".*\\.po(\\.txt)?")) {
        problems.add(
            new Problem(
                file.origin(),
                0,
                "this translation is not read, because of its name or its folder",
                "name it for its language, like words/de.po or words/pt-BR.po"));
      }
    }
    return problems;
  }

  /** How much each translation lacks. */
  public static List<Problem> notes(List<? extends ContentFile> files) {
    var notes = new ArrayList<Problem>();
    for (ContentFile file : files.stream().filter(WordsCheck::isTranslation).toList()) {
      List<PoEntry> missing =
          PoFile.read(file).entries().stream()
              .filter(entry -> !entry.key().isEmpty() && !entry.obsolete() && !entry.isTranslated())
              .toList();
      if (!missing.isEmpty()) {
        notes.add(
            new Problem(
                file.origin(),
                missing.get(0).line(),
                Text.plural(
                        "this message is untranslated or fuzzy",
                        "{0} messages from here on are untranslated or fuzzy",
                        missing.size())
                    .toString(),
                "players see English there"));
      }
    }
    return notes;
  }

  /** Whether a file is one that players get their words from. */
  public static boolean isTranslation(ContentFile file) {
    String path = file.path().toLowerCase(Locale.ROOT);
    return path.startsWith(PoFile.FOLDER + "/")
        && path.endsWith(".po")
        && LanguageTag.parse(file.stem()).isPresent();
  }
}

package hotplate.packs.words;

import hotplate.api.words.po.PoEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes PO files, and starts one for a language. */
final class PoWriter {
  private static final String SLAVIC = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)";

  /** By the languages that they are for. */
  private static final Map<String, String> PLURAL_FORMS =
      Map.of(
          "af bg ca da de el en eo es et eu fi gl he hu it nb nl nn no pt sq sv sw tr",
              "nplurals=2; plural=(n != 1);",
          "fa fr hi pt-BR", "nplurals=2; plural=(n > 1);",
          "id ja ko ms th vi zh", "nplurals=1; plural=0;",
          "be bs hr ru sr uk",
              "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : " + SLAVIC + " ? 1 : 2);",
          "pl", "nplurals=3; plural=(n==1 ? 0 : " + SLAVIC + " ? 1 : 2);",
          "cs sk", "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);",
          "ro", "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);",
          "ar",
              "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);");

  private PoWriter() {}

  /** A file with only a header: a language's, or the template's. */
  static String start(String pack, Optional<Locale> language) {
    String forms =
        language.stream()
            .flatMap(locale -> Stream.of(locale.toLanguageTag(), locale.getLanguage()))
            .flatMap(
                tag ->
                    PLURAL_FORMS.entrySet().stream()
                        .filter(rule -> List.of(rule.getKey().split(" ", -1)).contains(tag)))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse("nplurals=INTEGER; plural=EXPRESSION;");
    String header =
        "Project-Id-Version: "
            + pack
            + "\n"
            + language
                .map(
                    locale ->
                        "Language: "
                            + locale.toLanguageTag().replace('-', '_')
                            + "\nX-Language-Name: "
                            + locale.getDisplayName(locale)
                            + "\n")
                .orElse("")
            + "MIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\nPlural-Forms: "
            + forms
            + "\n";
    return write(List.of(new PoEntry("", "", "", List.of(header), List.of(), false, 0)));
  }

  static String write(List<PoEntry> entries) {
    return entries.stream().map(PoWriter::write).collect(Collectors.joining("\n"));
  }

  private static String write(PoEntry entry) {
    var lines = new ArrayList<String>();
    if (!entry.context().isEmpty()) {
      add(lines, "msgctxt", entry.context());
    }
    add(lines, "msgid", entry.message());
    if (entry.plural().isEmpty()) {
      add(lines, "msgstr", entry.translations().get(0));
    } else {
      add(lines, "msgid_plural", entry.plural());
      for (int form = 0; form < entry.translations().size(); form++) {
        add(lines, "msgstr[" + form + "]", entry.translations().get(form));
      }
    }
    return Stream.concat(
            entry.comments().stream(),
            lines.stream().map(line -> entry.obsolete() ? "#~ " + line : line))
        .collect(Collectors.joining("\n", "", "\n"));
  }

  private static void add(List<String> lines, String keyword, String text) {
    String[] parts = text.split("(?<=\n)(?!\\z)", -1);
    lines.add(keyword + " " + quoted(parts.length > 1 ? "" : text));
    if (parts.length > 1) {
      Stream.of(parts).map(PoWriter::quoted).forEach(lines::add);
    }
  }

  private static String quoted(String text) {
    return '"'
        + text.replace("\\", "\\\\")
            .replace("\"", "\\\"")
            .replace("\n", "\\n")
            .replace("\r", "\\r")
            .replace("\t", "\\t")
        + '"';
  }
}

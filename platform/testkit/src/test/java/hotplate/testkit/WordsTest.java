package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.StateCodec;
import hotplate.api.problem.Problem;
import hotplate.api.words.Text;
import hotplate.api.words.Words;
import hotplate.api.words.po.PoEntry;
import hotplate.api.words.po.PoFile;
import hotplate.api.words.po.Translations;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
  private static final String POLISH =
      """
      msgid ""
      msgstr ""
      "X-Language-Name: Polski\\n"
      "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
      "(n%100<12 || n%100>14) ? 1 : 2);\\n"

      msgid "{0} coin for {1}"
      msgid_plural "{0} coins for {1}"
      msgstr[0] "{1}: moneta"
      msgstr[1] "{1}: {0} monety"
      msgstr[2] "{1}: {0} monet"

      msgid "Open"
      msgstr "Otwórz"

      msgctxt "door"
      msgid "Open"
      msgstr "\\"Otwarte\\""

      msgctxt "decimal separator"
      msgid "."
      msgstr ","

      #, fuzzy
      msgid "Close"
      msgstr "Blisko"

      #~ msgid "Gone"
      #~ msgstr "Nie ma"
      """;

  private final FolderContent content = new FolderContent().put("coins:words/pl.po", POLISH);
  private final List<Problem> problems = new ArrayList<>();
  private final Translations translations =
      new Translations(content, () -> Set.of("coins", "pong"), problems::add);

  private Words in(String language) {
    return translations.words("coins", () -> language);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Open                                  | Otwórz
          5 coins for Open                      | Otwórz: 5 monet
          many coins for Ann                    | many coins for Ann
          Saved as “Open”.                      | Zapisano „Open”.
          a.level:4: it is cut short; mend it.  | a.level:4: jest urwany; mend it.
          Who knows. It is lost. Try again. Open | Who knows. Zgubiony, spróbuj. Otwórz
          Saved as “a”. it is cut short.        | Zapisano „a”. jest urwany.
          """)
  void findsTheMessagesInEnglishThatIsFilledInAlready(String english, String polish) {
    content.put(
        "more:words/pl.po",
        entry("Saved as “{0}”.", "Zapisano „{0}”.")
            + entry("it is cut short", "jest urwany")
            + entry("It is lost. Try again.", "Zgubiony, spróbuj."));

    assertThat(in("pl").trFormatted(english)).isEqualTo(polish);
    assertThat(in("pl").trFormatted(english + "\n\n" + english))
        .isEqualTo(polish + "\n\n" + polish);
    assertThat(in("en").trFormatted(english)).isEqualTo(english);
  }

  private static String entry(String message, String translation) {
    return "msgid \"" + message + "\"\nmsgstr \"" + translation + "\"\n";
  }

  @ParameterizedTest
  @CsvSource({
    "1, moneta",
    "2, 2 monety",
    "5, 5 monet",
    "12, 12 monet",
    "22, 22 monety",
    "0, 0 monet"
  })
  void aCountChoosesTheForm(int count, String expected) {
    assertThat(in("pl").trn("{0} coin for {1}", "{0} coins for {1}", count, "{0}"))
        .isEqualTo("{0}: " + expected);
  }

  @Test
  void textsWithinTextsAreTranslatedAndStringsAreNot() {
    Text text =
        Text.of(
            "{0} {1} {2} {3} it's {9}",
            Text.of("Open"), Text.of("Open").inContext("door"), "Open", 2.5f);
    assertThat(in("pl-PL").tr(text)).isEqualTo("Otwórz \"Otwarte\" Open 2,5 it's {9}");
    assertThat(text).hasToString("Open Open Open 2.5 it's {9}");
    assertThat(List.of(in("pl").tr("Close"), in("pl").tr("Gone"), in("pl").tr("")))
        .containsExactly("Close", "Gone", "");
    assertThat(in("en").languages())
        .containsExactly(Map.entry("en", "English"), Map.entry("pl", "Polski"));
  }

  @Test
  void aTextIsAValueInASnapshot() {
    var codec = new StateCodec();
    Text shared = Text.plural("{0} a", "{0} b", 2, Text.of("c").inContext("d"), 1.5);
    Text[] back = codec.read(codec.write(new Text[] {shared, shared}), Text[].class);
    assertThat(back).containsExactly(shared, shared);
    assertThat(codec.write(back)).isEqualTo(codec.write(new Text[] {shared, shared}));
  }

  @ParameterizedTest
  @CsvSource({
    "pt-BR, Brazil",
    "pt-AO, any",
    "pt_PT.UTF-8, any",
    "zh-Hant, Taiwan",
    "zh-CN, Yes",
    "es-MX, Spain",
    "en-US, Yes",
    "en-GB, Aye"
  })
  void theNearestLanguageIsUsed(String wanted, String expected) {
    Map.of("pt_BR", "Brazil", "pt", "any", "zh_TW", "Taiwan", "es-ES", "Spain", "en-GB", "Aye")
        .forEach((tag, word) -> content.put("coins:words/" + tag + ".po", entry("Yes", word)));
    assertThat(in(wanted).tr("Yes")).isEqualTo(expected);
  }

  @Test
  void aPackAddsToAGamesWordsAndAnotherGameDoesNot() {
    content.put("addon:words/pl.po", entry("Open", "wrong") + entry("Sledge", "Sanki"));
    content.put("pong:words/pl.po", entry("Serve", "Serw"));
    assertThat(Stream.of("Open", "Sledge", "Serve").map(in("pl")::tr))
        .containsExactly("Otwórz", "Sanki", "Serve");
    assertThat(in("pl").ofGame("pong").tr("Serve")).isEqualTo("Serw");
  }

  @Test
  void anEditShowsAtOnceAndAFaultCostsOnlyItsOwnMessage() {
    Words words = in("pl");
    assertThat(words.tr("Open")).isEqualTo("Otwórz");
    content.put("coins:words/pl.po", "msgid \"Yes\"\nmsgstr \"Tak\n" + entry("Open", "Otwieraj"));
    assertThat(List.of(words.tr("Yes"), words.tr("Open"))).containsExactly("Yes", "Otwieraj");
    assertThat(problems).singleElement().extracting(Problem::line).isEqualTo(2);
  }

  @Test
  void aFileReadsTheSameHoweverItWasSaved() {
    String saved =
        "\uFEFF"
            + POLISH.replace("msgid ", "  MSGID\t").replace("\n\n", "\n").replace("\n", " \r\n");
    PoFile file = PoFile.parse("pl.po", saved);
    assertThat(file.problems()).isEmpty();
    assertThat(file.entries().stream().map(PoEntry::translations).toList())
        .isEqualTo(PoFile.parse("", POLISH).entries().stream().map(PoEntry::translations).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{0} monety|{2} monety|7|arguments",
        "{1}: moneta|moneta|7|arguments",
        "nplurals=3|nplurals=2|1|Plural-Forms",
        "? 1 : 2|? 1|1|Plural-Forms",
        "msgstr[2]|#|7|has 2 forms",
        "msgctxt \"door\"|#|17|line 13 too",
        "\"Otwórz\"|„Otwórz“|14|straight quotes",
        "Otwórz|a \"b\" c|14|after the closing quote"
      })
  void aFaultIsNamedWithItsLine(String good, String bad, int line, String cause) {
    assertThat(PoFile.parse("pl.po", POLISH.replace(good, bad)).problems().get(0).sentence())
        .startsWith("pl.po:" + line + ":")
        .contains(cause);
  }

  @Test
  void thePseudoLanguageStretchesAndKeepsArguments() {
    String shown = in(Words.PSEUDO_LANGUAGE).tr("Nothing is saved for {0}", "Ann");
    assertThat(shown).startsWith("[Ñöthîñĝ").contains("Ann").endsWith("]").hasSizeGreaterThan(32);
  }
}

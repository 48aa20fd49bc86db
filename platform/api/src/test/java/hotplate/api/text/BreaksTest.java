package hotplate.api.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BreaksTest {
  private static double characters(String text) {
    return Breaks.characters(text).length - 1;
  }

  @ParameterizedTest
  @CsvSource({
    "one two three, 7, one two|three",
    "/home/me/file, 10, /home/me/|file",
    "abcdefgh, 3, abc|def|gh",
    "雪山和冰湖都很冷, 3, 雪山和|冰湖都|很冷",
    "雪山很冷。冰湖, 4, 雪山很|冷。冰湖",
    "雪山很「冷」的, 4, 雪山很|「冷」的",
    "パンとチョコ, 4, パンと|チョコ",
    "パンとケーキ, 4, パンと|ケーキ",
    "雪山很冷…是, 4, 雪山很|冷…是",
    "コードは「qubi1-」で, 11, コードは|「qubi1-」で",
    "按下Enter开始, 5, 按下|Enter|开始",
    "go 雪山和冰湖, 6, go 雪山和|冰湖",
    "눈 덮인산과 호수, 4, 눈|덮인산과|호수"
  })
  void linesEndWhereTheirScriptAllows(String text, int width, String lines) {
    assertThat(String.join("|", Breaks.lines(text, width, BreaksTest::characters)))
        .isEqualTo(lines);
  }

  @Test
  void aLongTextIsCutAtTheWidth() {
    assertThat(Breaks.lines("x".repeat(700), 300, String::length))
        .extracting(String::length)
        .containsExactly(300, 300, 100);
  }

  @Test
  void nothingPartsALetterFromItsAccent() {
    String text = "ao\u0308🇯🇵";
    assertThat(Breaks.characters(text)).containsExactly(0, 1, 3, 7);
    assertThat(Breaks.next(text, 1)).isEqualTo(3);
    assertThat(Breaks.previous(text, 7)).isEqualTo(3);
    assertThat(Breaks.fitting(text, 2, String::length)).isEqualTo(1);
    assertThat(Breaks.fitting("o\u0308o", 0, String::length)).isEqualTo(2);
  }
}

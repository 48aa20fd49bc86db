package hotplate.assets.font;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.asset.Font;
import hotplate.api.asset.Font.Weight;
import hotplate.api.asset.Glyph;
import hotplate.api.asset.ShapedText;
import hotplate.api.problem.Problem;
import hotplate.testkit.FolderContent;
import hotplate.testkit.TestFont;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FontsTest {
  private static final String ID = "p:assets/own.ttf";
  private static final int[] BAR = {0, 0, 250, 750};

  /** Hebrew letters, whose advances tell them apart. */
  private static final String ALEF = "\u05d0";

  private static final String BET = "\u05d1";

  @TempDir Path system;

  private final FolderContent content = new FolderContent();
  private final List<String> warnings = new ArrayList<>();
  private final Fonts fonts = new Fonts(content, warnings::add, () -> List.of(system));

  @AfterEach
  void close() {
    fonts.close();
  }

  private Font platform() {
    return fonts.font("", Weight.REGULAR);
  }

  private Font own(TestFont font) {
    content.put(ID, font.bytes());
    fonts.refresh();
    return fonts.font(ID, Weight.REGULAR);
  }

  private static TestFont hebrew() {
    return new TestFont().with(0x5d0, 500, BAR).with(0x5d1, 250, BAR).with(' ', 125);
  }

  private static List<Glyph> glyphs(ShapedText line) {
    return line.glyphs().stream().map(placed -> placed.glyph().get()).toList();
  }

  private static List<Float> carets(Font font, String text) {
    return IntStream.rangeClosed(0, text.length()).mapToObj(font.shape(text)::caretEm).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Höhle", "Tiếng Việt", "がぎパン", "한글"})
  void decomposedTextIsSetAsComposedTextIs(String text) {
    String decomposed = Normalizer.normalize(text, Normalizer.Form.NFD);
    assertThat(decomposed).isNotEqualTo(text);
    assertThat(platform().shape(decomposed).glyphs()).isEqualTo(platform().shape(text).glyphs());
    assertThat(glyphs(platform().shape(text))).doesNotContain(platform().glyph(Runs.BOX));
  }

  @Test
  void anAccentWithNoComposedFormSitsOverItsLetter() {
    ShapedText line = platform().shape("q\u0308");
    ShapedText.Placed accent = line.glyphs().get(1);
    Glyph dots = accent.glyph().get();
    float middleEm = accent.xEm() + (dots.left() + dots.width() / 2f) / Glyph.PIXELS_PER_EM;
    assertThat(line.widthEm()).isEqualTo(platform().advanceEm('q'));
    assertThat(middleEm).isCloseTo(line.widthEm() / 2, within(0.08f));
    assertThat(carets(platform(), "q\u0308")).containsExactly(0f, 0f, line.widthEm());
  }

  @Test
  void thePlatformsFontLeavesArrowsAndProductsAsTyped() {
    assertThat(glyphs(platform().shape("3x4->")))
        .isEqualTo("3x4->".chars().mapToObj(platform()::glyph).toList());
  }

  @Test
  void rightToLeftPassagesAreTurnedRoundButTheirNumbersAreNot() {
    Font font = own(hebrew().with('1', 1000, BAR).with('2', 2000, BAR).with('a', 4000, BAR));
    assertThat(carets(font, ALEF + BET)).containsExactly(0.75f, 0.25f, 0f);
    assertThat(carets(font, "a" + ALEF + BET + "a"))
        .containsExactly(0f, 4.75f, 4.25f, 4.75f, 8.75f);
    assertThat(glyphs(font.shape(ALEF + "12" + BET)))
        .containsExactly(font.glyph(0x5d1), font.glyph('1'), font.glyph('2'), font.glyph(0x5d0));
  }

  @Test
  void arabicLettersJoinAndALigatureSharesItsWidthAmongItsCarets() {
    TestFont arabic = new TestFont();
    for (int letter : new int[] {0x627, 0x628, 0x644, 0xfe8e, 0xfe90, 0xfe91, 0xfedf}) {
      arabic.with(letter, 250, BAR);
    }
    Font font = own(arabic.with(0xfefb, 1000, BAR));
    assertThat(glyphs(font.shape("\u0628\u0628")))
        .containsExactly(font.glyph(0xfe90), font.glyph(0xfe91));
    assertThat(carets(font, "\u0644\u0627")).containsExactly(1f, 0.5f, 0f);
  }

  @Test
  void aCharacterComesFromTheFirstFontThatHasIt() throws IOException {
    Files.write(system.resolve("a-broken.ttf"), new byte[40]);
    Files.write(
        Files.createDirectory(system.resolve("deep")).resolve("B.TTF"),
        new TestFont().with(0x5d0, 3000, BAR).with(0x5d1, 4000, BAR).bytes());
    content.put(
        "q:assets/other.otf",
        new TestFont().with('H', 2000, BAR).with('山', 2000, BAR).with(0x5d0, 2000, BAR).bytes());
    Font font = own(new TestFont().with('A', 250, BAR));

    assertThat(font.advanceEm('A')).isEqualTo(0.25f);
    assertThat(font.glyph('H')).isSameAs(platform().glyph('H'));
    assertThat(font.advanceEm('山')).isEqualTo(1);
    assertThat(font.advanceEm(0x5d0)).isEqualTo(2);
    assertThat(font.advanceEm(0x5d1)).isEqualTo(4);
    assertThat(font.glyph(0x5d2)).isSameAs(platform().glyph(Runs.BOX));
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "GB2312, B0A1, F7FE, 6763",
    "EUC-JP, B0A1, CFFE, 2965",
    "Big5, A440, C67E, 5401",
    "EUC-KR, B0A1, C8FE, 2350"
  })
  void theShippedFontHasTheCommonCharacters(String charset, String first, String last, int count) {
    try (FontFile file = FontFile.eastAsian()) {
      long found =
          IntStream.rangeClosed(Integer.parseInt(first, 16), Integer.parseInt(last, 16))
              .mapToObj(
                  code ->
                      new String(
                          new byte[] {(byte) (code >> 8), (byte) code}, Charset.forName(charset)))
              .filter(
                  text ->
                      text.length() == 1 && file.face(Weight.REGULAR).index(text.charAt(0)) != 0)
              .count();
      assertThat(found).isEqualTo(count);
    }
  }

  @Test
  void hanTakesItsJapaneseFormBesideKanaOrInJapanese() {
    Glyph chinese = platform().glyph('直');
    Glyph japanese = glyphs(platform().shape("直す")).get(0);
    assertThat(japanese.distances()).isNotEqualTo(chinese.distances());
    Locale before = Locale.getDefault(Locale.Category.DISPLAY);
    try {
      Locale.setDefault(Locale.Category.DISPLAY, Locale.JAPAN);
      fonts.refresh();
      assertThat(platform().glyph('直')).isSameAs(japanese);
    } finally {
      Locale.setDefault(Locale.Category.DISPLAY, before);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "\u200d",
        "\u200f\u202e",
        "a\r\nb\t",
        "\ud800x\udc00",
        "\u0301",
        "👩‍👩‍👧🇯🇵",
        "\u05d0\n\u2029a\0"
      })
  void oddTextHasACaretForEachChar(String text) {
    float width = platform().shape(text).widthEm();
    assertThat(carets(platform(), text)).allMatch(caret -> caret >= 0 && caret <= width);
  }

  @Test
  void overlappingStrokesLeaveNoSeam() {
    Glyph cross =
        own(new TestFont().with('+', 1000, 0, 375, 1000, 625, 375, 0, 625, 1000)).glyph('+');
    // The bar is 12 pixels thick, so its middle row lies 5.5 inside all along.
    int row = cross.height() / 2 * cross.width();
    assertThat(
            IntStream.range(12, cross.width() - 12).map(x -> cross.distances().get(row + x) & 0xff))
        .allMatch(value -> value >= (int) (128 + 127.5 * 5.5 / 6));
  }

  @Test
  void aFontWithOneWeightIsThickenedForBold() {
    Glyph regular = own(new TestFont().with('I', 500, BAR)).glyph('I');
    assertThat(regular.width()).isEqualTo(12 + 2 * Glyph.SPREAD_PIXELS);
    assertThat(fonts.font(ID, Weight.BOLD).glyph('I').width()).isEqualTo(regular.width() + 2);
  }

  @Test
  void aHugeGlyphBecomesABox() {
    Glyph glyph = own(new TestFont().with('I', 500, 0, 0, 30_000, 30_000)).glyph('I');
    assertThat(List.of(glyph.width(), glyph.height())).containsExactly(34, 46);
  }

  @Test
  void anEditedFontIsReadAgainAndTheOldOneRefusesUse() {
    Font old = own(new TestFont().with('A', 250, BAR));
    ShapedText line = old.shape("A");
    assertThat(own(new TestFont().with('A', 500, BAR)).advanceEm('A')).isEqualTo(0.5f);
    assertThatIllegalStateException().isThrownBy(() -> glyphs(line));
    assertThatIllegalStateException().isThrownBy(() -> old.shape("B"));
  }

  @Test
  void aPackInstalledLaterFillsTheBoxes() {
    assertThat(platform().glyph(0x5d0)).isSameAs(platform().glyph(Runs.BOX));
    own(hebrew());
    assertThat(platform().advanceEm(0x5d0)).isEqualTo(0.5f);
  }

  @Test
  void aBadFontIsNamedOnceAndThePlatformsStandsIn() {
    byte[] whole = hebrew().bytes();
    content
        .put("p:assets/a.ttf", "")
        .put("p:assets/b.ttf", "wOF2 and the rest of it".getBytes(US_ASCII))
        .put("p:assets/c.ttf", Arrays.copyOf(whole, whole.length - 9))
        .put("p:assets/d.ttf", new TestFont().bytes());
    for (String name : List.of("a", "b", "c", "d", "e", "a")) {
      assertThat(fonts.font("p:assets/" + name + ".ttf", Weight.REGULAR).glyph('x'))
          .isSameAs(platform().glyph('x'));
    }
    assertThat(warnings)
        .zipSatisfy(
            List.of("not a TTF or OTF", "web font", "cut short", "no character", "no such font"),
            (warning, cause) -> assertThat(warning).contains(".ttf: ", cause));
    assertThat(new FontChecker().check(content, "p").stream().map(Problem::sentence))
        .containsExactlyInAnyOrderElementsOf(warnings.subList(0, 4));
  }

  @ParameterizedTest
  @ValueSource(strings = {"bundles/pause", "qubi-bundle", "codebread-bundle"})
  void theShippedFontsHaveEveryCharacterOfTheShippedPacks(String project) {
    content.add("p", Path.of("../..", project, "src/main/resources/pack"));

    assertThat(new FontChecker().notes(content, "p")).isEmpty();
  }

  @Test
  void packCheckNotesCharactersThatNoFontHas() {
    content
        .put("p:qubi/a.level", "\ufeff# \u0e01\r\nname 雪山 Ho\u0308hle\r\nhint " + ALEF + BET + ALEF)
        .put("p:README.txt", ALEF)
        .put("other:qubi/b.level", ALEF);
    assertThat(new FontChecker().notes(content, "p"))
        .singleElement()
        .satisfies(
            note -> {
              assertThat(note.line()).isEqualTo(3);
              assertThat(note.cause()).endsWith("has " + ALEF + " (U+05D0), " + BET + " (U+05D1)");
            });
    content.put(ID, hebrew().bytes());
    assertThat(new FontChecker().notes(content, "p")).isEmpty();
  }

  @Test
  void damagedFontsAreRefusedOrDrawn() throws IOException {
    fuzz(60);
  }

  @Test
  @Tag("full")
  void manyDamagedFontsAreRefusedOrDrawn() throws IOException {
    fuzz(4000);
  }

  private void fuzz(int cases) throws IOException {
    byte[] inter;
    try (InputStream in =
        Fonts.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/Inter-Regular.otf")) {
      inter = in.readAllBytes();
    }
    byte[] small = hebrew().with('A', 600, 0, 0, 500, 100, 200, 0, 300, 700).bytes();
    for (int seed = 0; seed < cases; seed++) {
      var random = new Random(seed);
      byte[] damaged = (seed % 4 == 0 ? inter : small).clone();
      int tablesEnd = 12 + 16 * ByteBuffer.wrap(damaged).getShort(4);
      for (int i = random.nextInt(4 + damaged.length / 300); i >= 0; i--) {
        int at = random.nextInt(seed % 5 == 0 ? 0 : tablesEnd, damaged.length);
        damaged[at] = (byte) random.nextInt();
      }
      content.put(ID, damaged);
      fonts.refresh();
      Font font = fonts.font(ID, seed % 3 == 0 ? Weight.BOLD : Weight.REGULAR);
      ShapedText line = font.shape("AVo\u0308 " + ALEF + BET);
      assertThat(line.widthEm()).as("seed %d", seed).isFinite();
      assertThat(glyphs(line))
          .as("seed %d", seed)
          .allMatch(glyph -> Math.max(glyph.width(), glyph.height()) < 700);
    }
    assertThat(warnings.size()).as("the fonts refused").isBetween(1, cases / 2);
  }
}

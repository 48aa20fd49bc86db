package hotplate.render;

import static hotplate.render.Studio.assertNear;
import static hotplate.render.Studio.pixels;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.render.Picture;
import hotplate.testkit.TestFont;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A pixel is 4 units, so an em is 80 pixels. Lines start at pixel 20, and centre on row 90. */
class TextTest {
  private static final String FONT = "t:assets/bars.ttf";
  private static final TextStyle STYLE = TextStyle.of(320, Color.WHITE);

  @RegisterExtension final Studio studio = new Studio();

  @BeforeEach
  void addFont() {
    var font =
        new TestFont()
            .with('H', 750, 0, 0, 500, 500)
            .with(0x5d0, 500, 0, 0, 250, 750)
            .with(0x5d1, 500, 0, 0, 250, 250);
    studio.content().put(FONT, font.bytes());
  }

  private Picture write(String font, String text) {
    return studio.paint(
        canvas -> {
          canvas.font(font);
          canvas.text(text, 80, 360, STYLE);
        });
  }

  /** How many strokes a row crosses between two columns. */
  private static long strokes(Picture picture, int row, int from, int to) {
    return IntStream.range(from, to)
        .filter(
            x ->
                Studio.red(picture.pixel(x, row)) > 127
                    && Studio.red(picture.pixel(x - 1, row)) <= 127)
        .count();
  }

  @Test
  void aPacksFontIsDrawnToItsOwnMeasuresForOneFrame() {
    Picture picture = write(FONT, "HH");
    for (int left : new int[] {20, 80}) {
      assertNear(picture.pixel(left + 1, 71), 0xffffff);
      assertNear(picture.pixel(left + 38, 108), 0xffffff);
      assertNear(picture.pixel(left + 41, 90), 0);
      assertNear(picture.pixel(left + 20, 68), 0);
      assertNear(picture.pixel(left + 20, 111), 0);
    }
    assertThat(strokes(studio.paint(canvas -> canvas.text("HH", 80, 360, STYLE)), 70, 1, 320))
        .isEqualTo(4);
  }

  @Test
  void hebrewRunsFromTheRight() {
    Picture picture = write(FONT, "\u05d0\u05d1");
    assertNear(picture.pixel(30, 100), 0xffffff);
    assertNear(picture.pixel(30, 60), 0);
    assertNear(picture.pixel(70, 60), 0xffffff);
    studio.paint(
        canvas -> {
          canvas.font(FONT);
          assertThat(canvas.carets("\u05d0\u05d1", STYLE)).containsExactly(320, 160, 0);
        });
  }

  @Test
  void chineseIsReadableWithNoFontInstalled() {
    Picture picture = write("", "山川中");
    assertThat(strokes(picture, 95, 20, 100)).isEqualTo(3);
    assertThat(strokes(picture, 80, 100, 180)).isEqualTo(3);
    assertThat(strokes(picture, 115, 180, 260)).isEqualTo(1);
  }

  @Test
  void aDecomposedAccentGivesTheSamePicture() {
    assertThat(pixels(write("", "Ho\u0308hle")).equals(pixels(write("", "Höhle")))).isTrue();
    assertThat(strokes(write("", "o\u0308"), 64, 20, 68)).isEqualTo(2);
  }
}

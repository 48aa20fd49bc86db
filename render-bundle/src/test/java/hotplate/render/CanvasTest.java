package hotplate.render;

import static hotplate.render.Studio.CUBE;
import static hotplate.render.Studio.WIDTH;
import static hotplate.render.Studio.assertNear;
import static hotplate.render.Studio.blue;
import static hotplate.render.Studio.count;
import static hotplate.render.Studio.pixels;
import static hotplate.render.Studio.red;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.render.Picture;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The canvas is 1280 by 720 units here, and a pixel is 4 of them. */
class CanvasTest {
  private static final Color RED = Color.rgb(0xff0000);

  @RegisterExtension final Studio studio = new Studio();

  private static Color at(Picture picture, int x, int y) {
    return picture.pixel(x / 4, y / 4);
  }

  @Test
  void panelsAreRoundedAndBlendInOrder() {
    Picture picture =
        studio.paint(
            canvas -> {
              canvas.panel(100, 100, 400, 400, 120, RED);
              canvas.panel(300, 200, 400, 100, 0, new Color(0x800000ff));
              canvas.gradient(800, 0, 100, 720, 0, Color.BLACK, Color.WHITE);
            });

    assertNear(at(picture, 104, 300), 0xff0000);
    assertNear(at(picture, 110, 110), 0);
    assertNear(at(picture, 400, 250), 0x7f0080);
    assertNear(at(picture, 850, 360), 0x808080);
  }

  @Test
  void outlinesLinesAndRingsLeaveTheirInsidesAlone() {
    Picture picture =
        studio.paint(
            canvas -> {
              canvas.outline(40, 40, 300, 300, 40, 20, RED);
              canvas.line(400, 100, 700, 400, 30, RED);
              canvas.ring(1000, 300, 200, 40, 0.25f, RED);
            });

    assertThat(
            List.of(
                at(picture, 48, 200),
                at(picture, 200, 328),
                at(picture, 550, 250),
                at(picture, 1127, 173)))
        .containsOnly(RED);
    assertThat(
            List.of(
                at(picture, 80, 200),
                at(picture, 600, 200),
                at(picture, 1050, 250),
                at(picture, 1127, 427),
                at(picture, 873, 173)))
        .containsOnly(Color.BLACK);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aConcavePolygonIsFilledInEitherWinding(boolean mirrored) {
    float[] arrow = {100, 100, 500, 300, 100, 500, 250, 300};
    for (int i = 1; mirrored && i < arrow.length; i += 2) {
      arrow[i] = 600 - arrow[i];
    }
    Picture picture = studio.paint(canvas -> canvas.polygon(RED, arrow));

    assertNear(at(picture, 180, 300), 0);
    assertThat(pixels(picture).stream().mapToInt(Studio::red).sum() / 255.0 * 16)
        .isCloseTo(50_000, within(500.0));
  }

  @Test
  void clipsNest() {
    Picture picture =
        studio.paint(
            canvas -> {
              canvas.clip(-50, -50, 450, 9999);
              canvas.clip(200, 200, 9999, 200);
              canvas.panel(0, 0, 1280, 720, 0, RED);
              canvas.clip(900, 0, 10, 10);
              canvas.panel(0, 0, 1280, 720, 0, Color.WHITE);
            });

    assertThat(count(picture, pixel -> !pixel.equals(Color.BLACK))).isEqualTo(50 * 50);
    assertNear(at(picture, 300, 300), 0xff0000);
  }

  @ParameterizedTest
  @ValueSource(floats = {120, 700})
  void textIsSharpAtAnySize(float size) {
    Picture picture =
        studio.paint(
            canvas -> canvas.text("H", 200, 360, TextStyle.of(size, Color.WHITE).withBold()));
    List<Color> row =
        pixels(picture).subList((90 - (int) size / 16) * WIDTH, (91 - (int) size / 16) * WIDTH);

    assertThat(row).contains(Color.WHITE);
    assertThat(row.stream().filter(pixel -> red(pixel) > 25 && red(pixel) < 230))
        .as("grey at four edges")
        .hasSizeLessThanOrEqualTo(4);
  }

  @Test
  void latinGreekAndCyrillicLettersDifferFromEachOtherAndFromTheMissingGlyph() {
    assertThat(
            Stream.of("R", "Ω", "Ж", "\uE0FF", " ")
                .map(
                    letter ->
                        pixels(
                            studio.paint(
                                canvas -> canvas.text(letter, 200, 360, TextStyle.of(200, RED))))))
        .doesNotHaveDuplicates();
  }

  @Test
  void textFillsTheWidthThatWasMeasured() {
    TextStyle style = TextStyle.of(100, Color.WHITE).withAlign(TextStyle.Align.RIGHT);
    float[] width = new float[1];
    List<Color> pixels =
        pixels(
            studio.paint(
                canvas -> {
                  width[0] = canvas.textWidth("AVATAR Ωmega", style);
                  canvas.text("AVATAR Ωmega", 1200, 360, style);
                }));
    var columns =
        IntStream.range(0, pixels.size())
            .filter(i -> red(pixels.get(i)) > 128)
            .map(i -> i % WIDTH * 4)
            .summaryStatistics();

    assertThat(columns.getMax()).isBetween(1184, 1200);
    assertThat((float) columns.getMin()).isCloseTo(1200 - width[0], within(12f));
  }

  @Test
  void textGoesOnPastTheFirstPageOfGlyphs() {
    var many = new StringBuilder();
    IntStream.range(0x100, 0x180).forEach(many::appendCodePoint);
    IntStream.range(0x400, 0x460).forEach(many::appendCodePoint);
    Consumer<Canvas> sample = canvas -> canvas.text("Ag", 100, 360, TextStyle.of(200, RED));
    List<Color> before = pixels(studio.paint(sample));

    Picture crowded =
        studio.paint(
            canvas -> {
              canvas.text(many.toString(), 0, 100, TextStyle.of(5, Color.CLEAR));
              canvas.text(many.toString(), 0, 100, TextStyle.of(5, Color.CLEAR).withBold());
              sample.accept(canvas);
              canvas.text("ẞ", 800, 360, TextStyle.of(200, Color.WHITE));
            });

    assertThat(count(crowded, RED::equals))
        .isEqualTo(before.stream().filter(RED::equals).count())
        .isPositive();
    assertThat(count(crowded, Color.WHITE::equals)).isGreaterThan(100);
  }

  @Test
  void imagesAndChangingPixelsAreUpright() {
    studio.content().put("test:flag.png", Pngs.quarters(0xc04000, 0, 0, 0x0040c0));
    for (int rgb : new int[] {0x123456, 0x654321}) {
      Picture picture =
          studio.paint(
              canvas -> {
                canvas.image("test:flag.png", 0, 0, 400, 400, Color.WHITE);
                canvas.pixels(new int[] {0, 0xff000000 | rgb, 0, 0}, 2, 600, 0, 400, 400);
              });

      assertNear(at(picture, 100, 100), 0xc04000);
      assertNear(at(picture, 300, 300), 0x0040c0);
      assertNear(at(picture, 990, 10), rgb);
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> studio.paint(canvas -> canvas.pixels(new int[5], 2, 0, 0, 1, 1)));
  }

  @Test
  void anIconShowsThreeFacesOfItsMeshAndNothingRoundIt() {
    Picture picture =
        studio.paint(
            canvas -> {
              canvas.panel(0, 0, 1280, 720, 0, Color.rgb(0xff));
              canvas.icon(CUBE, 0, 0, 400, RED);
            });

    assertThat(List.of(at(picture, 200, 70), at(picture, 130, 230), at(picture, 320, 230)))
        .doesNotHaveDuplicates()
        .allMatch(face -> red(face) > 100 && blue(face) == 0);
    assertNear(at(picture, 8, 392), 0xff);
  }
}

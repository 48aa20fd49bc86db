package hotplate.render;

import static hotplate.render.Studio.DARK;
import static hotplate.render.Studio.assertNear;
import static hotplate.render.Studio.count;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.render.Picture;
import hotplate.api.render.Quality;
import hotplate.api.scene.Material;
import hotplate.api.scene.OrthographicCamera;
import hotplate.api.scene.Scene;
import hotplate.api.scene.Viewport;
import hotplate.api.sprite.NineSlice;
import hotplate.api.sprite.Sprite;
import hotplate.testkit.TestModels;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A pixel is 4 canvas units. In the world it is a metre, with the origin at the bottom left. */
class SpritesTest {
  private static final int RED = 0xff0000;
  private static final int GREEN = 0x00ff00;
  private static final int BLUE = 0x0000ff;
  private static final int WHITE = 0xffffff;
  private static final Sprite SHEET = Sprite.of("s:assets/quarters.png", 16, 16);
  private static final Sprite SHARP = SHEET.withNearestFilter();
  private static final Sprite PLAIN = SHARP.cell(3, 8, 8);
  private static final OrthographicCamera FLAT = OrthographicCamera.centredOn(160, 90, 180);

  @RegisterExtension final Studio studio = new Studio();

  @BeforeEach
  void addSheet() {
    studio.content().put(SHEET.imageId(), Pngs.quarters(RED, GREEN, BLUE, WHITE));
  }

  private Picture world(Quality quality, Consumer<Scene> things) {
    return studio.shoot(
        quality,
        scene -> {
          scene.lighting(DARK);
          scene.view(FLAT);
          things.accept(scene);
        });
  }

  /** Checks the corner pixels of a rectangle, in the order of reading, and those just outside. */
  private static void assertCorners(
      Picture picture, int x, int y, int width, int height, int... rgb) {
    for (int corner = 0; corner < 4; corner++) {
      int column = x + corner % 2 * (width - 1);
      int row = y + corner / 2 * (height - 1);
      assertNear(picture.pixel(column, row), rgb[corner]);
      assertNear(picture.pixel(column + corner % 2 * 2 - 1, row), 0);
      assertNear(picture.pixel(column, row + corner / 2 * 2 - 1), 0);
    }
  }

  @Test
  void canvasSpritesAreCutFlippedTurnedAndTinted() {
    Picture picture =
        studio.paint(
            canvas -> {
              canvas.sprite(SHEET.cell(1, 8, 8), 40, 40, 160, 160, Color.WHITE);
              canvas.sprite(SHEET.flippedX(), 240, 40, 160, 160, Color.WHITE);
              canvas.sprite(SHEET.flippedY(), 440, 40, 160, 160, Color.rgb(0x808080));
              canvas.turnedSprite(SHEET.withPivot(0, 0), 640, 200, 160, 80, 90, Color.WHITE);
            });

    assertCorners(picture, 10, 10, 40, 40, GREEN, GREEN, GREEN, GREEN);
    assertCorners(picture, 60, 10, 40, 40, GREEN, RED, WHITE, BLUE);
    assertCorners(picture, 110, 10, 40, 40, 0x000080, 0x808080, 0x800000, 0x008000);
    assertCorners(picture, 160, 10, 20, 40, GREEN, WHITE, RED, BLUE);
  }

  @Test
  void theNearestFilterKeepsAnEdgeThatTheOtherBlends() {
    Picture picture =
        studio.paint(
            canvas -> {
              canvas.sprite(SHARP, 0, 0, 640, 200, Color.WHITE);
              canvas.sprite(SHEET, 0, 200, 640, 640, Color.WHITE);
            });

    assertNear(picture.pixel(79, 5), RED);
    assertNear(picture.pixel(80, 5), GREEN);
    // That pixel's centre is 0.45 of the way from the last red texel's to the first green one's.
    assertNear(picture.pixel(79, 60), 0x8c7300);
  }

  @Test
  void aNineSliceKeepsItsCornersAndHasNoSeams() {
    NineSlice panel = NineSlice.of(SHARP, 8, 8, 4, 4).withScale(4);
    Picture picture =
        studio.paint(canvas -> canvas.nineSlice(panel, 40, 40, 800, 400, Color.WHITE));

    assertCorners(picture, 10, 10, 200, 100, RED, GREEN, BLUE, WHITE);
    assertThat(count(picture, Color.rgb(RED)::equals)).isEqualTo(8 * 8);
    assertThat(count(picture, Color.rgb(GREEN)::equals)).isEqualTo(192 * 8);
    assertThat(count(picture, Color.rgb(BLUE)::equals)).isEqualTo(8 * 92);
    assertThat(count(picture, Color.WHITE::equals)).isEqualTo(192 * 92);
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "HIGH"})
  void worldSpritesAreShownAsPainted(Quality quality) {
    Picture picture =
        world(
            quality,
            scene -> {
              scene.sprite(SHEET.cell(1, 8, 8), 30, 150, 0, 40, 40, 0, Color.WHITE);
              scene.sprite(SHARP.flippedX(), 80, 150, 0, 40, 40, 0, Color.WHITE);
              scene.sprite(
                  SHARP.flippedY(),
                  new Matrix4f().translation(130, 150, -9).scale(40),
                  Color.rgb(0x808080));
              scene.sprite(SHARP.withPivot(0, 0), 160, 130, 0, 40, 20, -270, Color.WHITE);
              scene.sprite(SHARP.withPivot(1, 0), 400, 50, 0, 90, 20, 0, Color.WHITE);
            });

    assertCorners(picture, 10, 10, 40, 40, GREEN, GREEN, GREEN, GREEN);
    assertCorners(picture, 60, 10, 40, 40, GREEN, RED, WHITE, BLUE);
    assertCorners(picture, 110, 10, 40, 40, 0x000080, 0x808080, 0x800000, 0x008000);
    assertCorners(picture, 160, 10, 20, 40, GREEN, WHITE, RED, BLUE);
    assertNear(picture.pixel(79, 15), GREEN);
    assertNear(picture.pixel(80, 15), RED);
    assertNear(picture.pixel(315, 135), RED);
  }

  @Test
  void nearerAndThenLaterSpritesCoverOthersAndMeshesHideThem() {
    studio.content().put("s:assets/glass.png", TestModels.png(1, 1, 0x0000ff80));
    Picture picture =
        world(
            Quality.MINIMAL,
            scene -> {
              scene.sprite(
                  Sprite.of("s:assets/glass.png", 1, 1), 100, 90, 3, 10, 10, 0, Color.WHITE);
              scene.sprite(PLAIN, 50, 90, 2, 10, 10, 0, Color.rgb(BLUE));
              scene.sprite(PLAIN, 160, 90, -1, 300, 40, 0, Color.rgb(GREEN));
              scene.sprite(PLAIN, 100, 90, -1, 140, 40, 0, Color.rgb(RED));
              scene.draw(
                  Studio.CUBE, Material.MATT, new Matrix4f().translation(250, 90, 9).scale(10));
            });

    assertNear(picture.pixel(50, 90), BLUE);
    assertNear(picture.pixel(70, 90), RED);
    assertNear(picture.pixel(100, 90), 0x7f0080);
    assertNear(picture.pixel(200, 90), GREEN);
    assertNear(picture.pixel(250, 90), 0);
  }

  @Test
  void anOpaqueSpriteHidesSeeThroughThingsBehindIt() {
    Picture picture =
        world(
            Quality.MINIMAL,
            scene -> {
              scene.lighting(DARK.withAmbient(Color.WHITE, Color.WHITE));
              scene.sprite(PLAIN, 50, 90, 20, 10, 10, 0, Color.rgb(BLUE));
              scene.sprite(PLAIN, 70, 90, -20, 10, 10, 0, Color.rgb(BLUE));
              scene.sprite(PLAIN, 90, 90, 20, 10, 10, 0, Color.CLEAR);
              var pane = new Matrix4f().translation(70, 90, 0).scale(80, 20, 1);
              scene.draw(Studio.CUBE, Material.MATT, pane, new Color(0x80800000));
            });

    assertNear(picture.pixel(50, 90), BLUE);
    assertNear(picture.pixel(70, 90), 0x40007f);
    assertNear(picture.pixel(90, 90), 0x400000);
  }

  @Test
  void aBillboardFacesEachViewsCamera() {
    Picture picture =
        studio.shoot(
            Quality.MINIMAL,
            scene -> {
              scene.lighting(DARK);
              scene.view(
                  OrthographicCamera.orbit(new Vector3f(), 90, 30, 180), Viewport.split(0, 2));
              scene.view(
                  OrthographicCamera.orbit(new Vector3f(), 200, 90, 180), Viewport.split(1, 2));
              scene.sprite(
                  SHARP.facingCamera().withPivot(0.5f, 1), 0, 0, 0, 40, 20, 0, Color.WHITE);
            });

    assertCorners(picture, 60, 70, 40, 20, RED, GREEN, BLUE, WHITE);
    assertCorners(picture, 220, 70, 40, 20, RED, GREEN, BLUE, WHITE);
  }

  @Test
  void thousandsOfSpritesTileThePictureWithNoGapInOneDraw() {
    Picture picture =
        world(
            Quality.MINIMAL,
            scene -> {
              for (int i = 0; i < 320 * 60; i++) {
                int row = i / 320;
                scene.sprite(PLAIN, i % 320 + 0.5f, 3 * row + 1.5f, 0, 1, 3, 0, Color.WHITE);
              }
            });

    assertThat(count(picture, Color.WHITE::equals)).isEqualTo(320 * 180);
    assertThat(studio.screen(Quality.MINIMAL).statistics().drawCalls()).isEqualTo(1);
  }

  @Test
  void aRendererWithoutSpritesStillShowsThem() {
    Picture picture =
        studio.shoot(
            Quality.MINIMAL,
            real -> {
              Scene scene = withDefaults(Scene.class, real);
              scene.lighting(DARK.withAmbient(Color.rgb(0x808080), Color.rgb(0x808080)));
              scene.view(FLAT);
              scene.sprite(SHEET.flippedX(), 80, 150, 0, 40, 40, 0, Color.WHITE);
              withDefaults(Canvas.class, real.canvas())
                  .sprite(SHEET.region(4, 4, 8, 12).flippedX(), 40, 40, 160, 240, Color.WHITE);
            });

    assertCorners(picture, 10, 10, 40, 60, GREEN, RED, WHITE, BLUE);
    assertNear(picture.pixel(70, 20), 0x008000);
    assertNear(picture.pixel(90, 40), 0x000080);
  }

  /** As a provider that overrides no default method. */
  private static <T> T withDefaults(Class<T> type, T real) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (self, method, arguments) ->
                method.isDefault()
                    ? InvocationHandler.invokeDefault(self, method, arguments)
                    : method.invoke(real, arguments)));
  }
}

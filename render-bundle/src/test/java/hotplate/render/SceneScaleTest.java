package hotplate.render;

import static hotplate.render.Studio.CUBE;
import static hotplate.render.Studio.DARK;
import static hotplate.render.Studio.HEIGHT;
import static hotplate.render.Studio.WIDTH;
import static hotplate.render.Studio.assertNear;
import static hotplate.render.Studio.count;
import static hotplate.render.Studio.pixels;
import static hotplate.render.Studio.seen;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.render.FrameStatistics;
import hotplate.api.render.Picture;
import hotplate.api.render.Quality;
import hotplate.api.render.RenderOptions;
import hotplate.api.render.Screen;
import hotplate.api.scene.Material;
import hotplate.api.scene.OrthographicCamera;
import hotplate.api.scene.Scene;
import hotplate.api.scene.Viewport;
import hotplate.api.sprite.Sprite;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A window in which a software driver is too slow. */
class SceneScaleTest {
  private static final Material GLOWING = Material.MATT.withEmission(1);
  private static final int GREEN = 0x208040;
  private static final List<Viewport> HALVES = List.of(Viewport.split(0, 2), Viewport.split(1, 2));

  @RegisterExtension final Studio studio = new Studio();

  private static void cubes(Scene scene) {
    HALVES.forEach(half -> scene.view(Studio.ABOVE, half));
    scene.lighting(DARK);
    scene.draw(CUBE, GLOWING, new Matrix4f().translate(4, 0, 3).scale(3), Color.rgb(GREEN));
  }

  /** Text and a line of one pixel, on a view's canvas and on the screen's. */
  private static void lettering(Scene scene) {
    Canvas ofView = scene.view(Studio.ABOVE, HALVES.get(1)).canvas();
    scene.lighting(DARK);
    scene.draw(CUBE, Material.MATT, Studio.ORIGIN);
    for (Canvas canvas : List.of(ofView, scene.canvas())) {
      canvas.text("Flour", 40, 100, TextStyle.of(60, Color.WHITE));
      canvas.panel(44, 300, 4, 400, 0, Color.WHITE);
    }
  }

  private static Picture shoot(Screen screen, Consumer<Scene> describe) {
    describe.accept(screen.begin());
    return screen.endAndCapture();
  }

  private static List<String> passes(Screen screen) {
    return screen.statistics().passes().stream().map(FrameStatistics.Pass::name).toList();
  }

  @Test
  void theSceneShrinksWhileTheInterfaceAndSpritesKeepEveryPixel() {
    Sprite sheet = Sprite.of("s:assets/scaled.png", 16, 16).withNearestFilter();
    studio.content().put(sheet.imageId(), Pngs.quarters(0xff0000, 0xff00, 0xff, 0xffffff));
    Consumer<Scene> sprite =
        scene -> {
          scene.view(OrthographicCamera.centredOn(160, 90, 180));
          scene.sprite(sheet, 101, 51, 0, 30, 30, 0, Color.WHITE);
        };
    try (Screen screen =
        studio.open(new SlowWindow(WIDTH, HEIGHT), new RenderOptions(Quality.AUTO, true, 1))) {
      Picture sharpLettering = shoot(screen, SceneScaleTest::lettering);
      Picture sharpSprite = shoot(screen, sprite);
      for (int frame = 0; frame < ScaleGovernor.FRAMES_JUDGED - 2; frame++) {
        shoot(screen, SceneScaleTest::cubes);
        assertThat(passes(screen)).noneMatch(pass -> pass.startsWith("scaling"));
      }

      Picture small = shoot(screen, SceneScaleTest::cubes);
      assertThat(passes(screen)).contains("scaling 50%");
      for (Viewport half : HALVES) {
        assertNear(seen(small, Studio.ABOVE, half, 2.9f, 1.5f, 1.9f), GREEN);
        assertNear(seen(small, Studio.ABOVE, half, 5.1f, 1.5f, 4.1f), GREEN);
        assertNear(seen(small, Studio.ABOVE, half, 2.1f, 1.5f, 3), 0);
        assertNear(seen(small, Studio.ABOVE, half, 4, 1.5f, 4.9f), 0);
      }

      Picture lettering = shoot(screen, SceneScaleTest::lettering);
      assertThat(passes(screen)).contains("scaling 50%");
      assertThat(count(lettering, Color.WHITE::equals)).isGreaterThan(200);
      assertThat(pixels(lettering).equals(pixels(sharpLettering))).isTrue();
      assertThat(pixels(shoot(screen, sprite)).equals(pixels(sharpSprite))).isTrue();

      screen.apply(new RenderOptions(Quality.MINIMAL, true, 1));
      shoot(screen, SceneScaleTest::cubes);
      assertThat(passes(screen))
          .as("a chosen preset")
          .noneMatch(pass -> pass.startsWith("scaling"));
    }
  }
}

package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.render.Picture;
import hotplate.api.render.Quality;
import hotplate.api.render.RenderOptions;
import hotplate.api.render.Renderer;
import hotplate.api.render.Screen;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Scene;
import hotplate.api.scene.View;
import hotplate.api.scene.Viewport;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** What every {@link Renderer} must do. Extend it in a provider's tests. */
public abstract class RendererContract {
  private static final Camera CAMERA = new Camera(new Vector3f(0, 0, 5), new Vector3f(), 90);
  private static final RenderOptions PLAIN = RenderOptions.DEFAULT.withQuality(Quality.MINIMAL);

  /** The renderer under test. */
  protected abstract Renderer renderer();

  private Screen open() {
    return renderer().openOffscreen(320, 180, PLAIN);
  }

  @Test
  void capturesTheBackgroundAsPng() throws IOException {
    try (Screen screen = open()) {
      Color teal = Color.rgb(0x20807a);
      screen.begin().lighting(Lighting.DAY.withBackground(teal));
      Picture picture = screen.endAndCapture();

      BufferedImage file = ImageIO.read(new ByteArrayInputStream(picture.png()));
      assertThat(picture.pixel(319, 179)).isEqualTo(teal);
      assertThat(List.of(file.getWidth(), file.getHeight(), file.getRGB(5, 5)))
          .containsExactly(320, 180, teal.argb());
    }
  }

  @Test
  void canvasUnitsFollowTheInterfaceScale() {
    try (Screen screen = open()) {
      assertThat(screen.begin().canvas().width()).isEqualTo(1280);
      screen.apply(new RenderOptions(Quality.MINIMAL, true, 2));
      Scene scene = screen.begin();
      assertThat(scene.canvas().height()).isEqualTo(360);
      assertThat(scene.view(CAMERA, Viewport.split(1, 2)).canvas().width()).isEqualTo(320);
    }
  }

  @Test
  void projectsOntoTheViewsOwnCanvas() {
    try (Screen screen = open()) {
      View view = screen.begin().view(CAMERA, Viewport.split(1, 2));
      var place = new Vector2f();

      assertThat(view.project(1, 2.5f, 0, place)).isTrue();
      assertThat(place.distance(320 + 72, 180)).isLessThan(0.01f);
      assertThat(view.project(0, 0, 6, place)).isFalse();
    }
  }

  @Test
  void theTopmostUnclippedHitAreaWins() {
    try (Screen screen = open()) {
      Scene scene = screen.begin();
      scene.canvas().clip(0, 0, 1280, 360);
      scene.canvas().hitArea("bar", 0, 0, 1280, 720);
      scene.canvas().hitArea("button", 0, 0, 128, 72);
      scene.canvas().unclip();
      scene.view(CAMERA, Viewport.split(1, 2)).canvas().hitArea("tile", 0, 0, 320, 720);
      screen.end();

      assertThat(screen.hit(0.05f, 0.05f)).contains("button");
      assertThat(screen.hit(0.6f, 0.2f)).contains("bar");
      assertThat(screen.hit(0.6f, 0.8f)).contains("tile");
      assertThat(screen.hit(0.2f, 0.8f)).isEmpty();
    }
  }

  @Test
  void anUnendedFrameIsDropped() {
    try (Screen screen = open()) {
      screen.begin().canvas().hitArea("lost", 0, 0, 1280, 720);
      screen.begin();
      screen.end();

      assertThat(screen.hit(0.5f, 0.5f)).isEmpty();
      assertThatIllegalStateException().isThrownBy(screen::end);
    }
  }

  @Test
  void refusesPolygonsAndPixelsThatAreNotWholeOrTooLarge() {
    try (Screen screen = open()) {
      Canvas canvas = screen.begin().canvas();
      for (int numbers : new int[] {7, 130}) {
        assertThatIllegalArgumentException()
            .isThrownBy(() -> canvas.polygon(Color.WHITE, new float[numbers]));
      }
      for (int columns : new int[] {0, 2, 513}) {
        assertThatIllegalArgumentException()
            .isThrownBy(() -> canvas.pixels(new int[513], columns, 0, 0, 9, 9));
      }
    }
  }

  @Test
  void refusesAFifthViewAndAStrayUnclip() {
    try (Screen screen = open()) {
      Scene scene = screen.begin();
      for (int i = 0; i < Scene.MAX_VIEWS; i++) {
        scene.view(CAMERA, Viewport.split(i, Scene.MAX_VIEWS));
      }
      assertThatIllegalStateException().isThrownBy(() -> scene.view(CAMERA));
      assertThatIllegalStateException().isThrownBy(scene.canvas()::unclip);
    }
  }
}

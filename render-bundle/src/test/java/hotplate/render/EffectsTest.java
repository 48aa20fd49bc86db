package hotplate.render;

import static hotplate.render.Studio.ABOVE;
import static hotplate.render.Studio.DARK;
import static hotplate.render.Studio.HEIGHT;
import static hotplate.render.Studio.ORIGIN;
import static hotplate.render.Studio.WIDTH;
import static hotplate.render.Studio.blue;
import static hotplate.render.Studio.count;
import static hotplate.render.Studio.pixels;
import static hotplate.render.Studio.red;
import static hotplate.render.Studio.seen;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.canvas.Color;
import hotplate.api.render.Picture;
import hotplate.api.render.Quality;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Flame;
import hotplate.api.scene.Particles;
import hotplate.api.scene.Viewport;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EffectsTest {
  private static final Camera FRONT = new Camera(new Vector3f(0, 1, 5), new Vector3f(0, 1, 0), 40);
  private static final Particles SPARKS =
      Particles.burst(300, 2).withScatter(6, 0).withSizes(0.4f, 0.4f).withGlow(0.6f);

  @RegisterExtension final Studio studio = new Studio();

  private Picture fire(Quality quality, Flame flame, double seconds, float strength) {
    return studio.shoot(
        quality,
        scene -> {
          scene.view(FRONT);
          scene.lighting(DARK);
          scene.time(seconds);
          scene.fire(flame, new Matrix4f().scale(1.3f, 2, 1.3f), strength);
        });
  }

  private Picture particles(Particles particles, double ageSeconds, int seed) {
    return studio.shoot(
        Quality.MINIMAL,
        scene -> {
          scene.view(ABOVE);
          scene.lighting(DARK);
          scene.particles(particles, ORIGIN, ageSeconds, seed);
        });
  }

  /** How many metres from the middle the farthest lit pixel is. */
  private static double reach(Picture picture) {
    List<Color> pixels = pixels(picture);
    return IntStream.range(0, pixels.size())
        .filter(at -> red(pixels.get(at)) > 20)
        .mapToDouble(
            at ->
                Math.hypot(at % WIDTH - WIDTH / 2.0, Math.floorDiv(at, WIDTH) - HEIGHT / 2.0) / 10)
        .max()
        .orElse(0);
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "HIGH"})
  void fireIsHotGlowsAndFlickers(Quality quality) {
    Picture picture = fire(quality, Flame.FIRE, 1, 1);
    Color heart = seen(picture, FRONT, Viewport.FULL, 0, 0.4f, 0);
    Color beside = seen(picture, FRONT, Viewport.FULL, -0.75f, 0.7f, 0);

    assertThat(red(heart)).isGreaterThan(230).isGreaterThan(blue(heart) + 40);
    assertThat(red(beside)).isBetween(6, 150);
    assertThat(pixels(fire(quality, Flame.FIRE, 1.2, 1))).isNotEqualTo(pixels(picture));
    assertThat(pixels(fire(quality, Flame.FIRE, 1, 1))).isEqualTo(pixels(picture));
  }

  @Test
  void aTurbineIsBlueAndAWeakFlameSmall() {
    Predicate<Color> bright = pixel -> blue(pixel) > 200 && blue(pixel) >= red(pixel);
    long roaring = count(fire(Quality.LOW, Flame.TURBINE, 1, 1), bright);

    assertThat(count(fire(Quality.LOW, Flame.TURBINE, 1, 0.3f), bright))
        .isBetween(100L, roaring / 2);
    assertThat(count(fire(Quality.LOW, Flame.TURBINE, 1, 0), bright)).isZero();
  }

  @Test
  void aBurstSpreadsAtItsSpeedAndThenEnds() {
    assertThat(reach(particles(SPARKS, 0.5, 1))).isBetween(2.5, 3.4);
    assertThat(reach(particles(SPARKS, 1, 1))).isBetween(5.0, 6.4);
    assertThat(reach(particles(SPARKS, 2.1, 1))).isZero();
  }

  @Test
  void particlesDependOnlyOnTheirAgeAndSeed() {
    List<Color> first = pixels(particles(SPARKS, 1, 1));

    assertThat(pixels(particles(SPARKS, 1, 2))).isNotEqualTo(first);
    assertThat(pixels(particles(SPARKS, 1, 1))).isEqualTo(first);
  }

  @Test
  void starTrailsStreamDownTheScreenForEver() {
    Particles stars =
        Particles.stream(100, 1)
            .withBox(10, 0, 0)
            .withVelocity(0, 0, 8)
            .withSizes(0.3f, 0.3f)
            .withTrail(0.1f);
    List<Color> pixels = pixels(particles(stars, 1e6, 1));

    assertThat(pixels.subList(0, 78 * WIDTH)).containsOnly(Color.BLACK);
    assertThat(pixels.subList(120 * WIDTH, 150 * WIDTH).stream().filter(pixel -> red(pixel) > 100))
        .hasSizeGreaterThan(200);
  }
}

package hotplate.render;

import static hotplate.render.Studio.CUBE;
import static hotplate.render.Studio.DARK;
import static hotplate.render.Studio.ORIGIN;
import static hotplate.render.Studio.ground;
import static hotplate.render.Studio.pixels;
import static hotplate.render.Studio.red;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.render.Picture;
import hotplate.api.render.Quality;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.api.scene.Viewport;
import hotplate.api.shape.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** On a software driver, {@code low} draws shadows again only where something has changed. */
class KeptShadowsTest {
  private static final MeshData FLOOR = Shape.plane(40, 24).mesh();
  private static final MeshData PLANK = Shape.box(3, 0.2f, 1).mesh();
  private static final Material FLAT = Material.MATT.withoutShadow();
  private static final Lighting SUN = DARK.withSun(new Vector3f(-1, 1, 0), Color.WHITE, 1);

  @RegisterExtension final Studio studio = new Studio();

  /** The cubes in the corners keep the sun's camera where it is. */
  private static void stage(Scene scene) {
    scene.lighting(SUN);
    scene.draw(FLOOR, FLAT, ORIGIN);
    scene.draw(CUBE, Material.MATT, new Matrix4f().translate(-15, 0, -8));
    scene.draw(CUBE, Material.MATT, new Matrix4f().translate(15, 7, 8));
  }

  /** Cubes 4 m up, whose shadows fall 4 m along x. */
  private Picture cubesAt(float... zs) {
    return studio.shoot(
        Quality.LOW,
        scene -> {
          scene.view(Studio.ABOVE);
          stage(scene);
          for (float z : zs) {
            scene.draw(CUBE, Material.MATT, new Matrix4f().translate(0, 4, z).scale(2));
          }
        });
  }

  private static List<Integer> shadedAt(Picture picture) {
    return List.of(-5, 0, 5).stream().filter(z -> red(ground(picture, 4, z)) < 10).toList();
  }

  private int drawCalls() {
    return studio.screen(Quality.LOW).statistics().drawCalls();
  }

  @Test
  void aShadowFollowsWhatComesMovesAndGoes() {
    assertThat(shadedAt(cubesAt(-5))).containsExactly(-5);
    assertThat(shadedAt(cubesAt(-5, 0))).containsExactly(-5, 0);
    assertThat(shadedAt(cubesAt(-5, 5))).containsExactly(-5, 5);
    assertThat(shadedAt(cubesAt(5))).containsExactly(5);
    assertThat(shadedAt(cubesAt())).isEmpty();
  }

  @Test
  void whatStandsStillKeepsItsShadowWithoutBeingDrawnForIt() {
    cubesAt(-5, 0);
    cubesAt(-5, 5);
    int moving = drawCalls();
    Picture still = cubesAt(-5, 5);

    assertThat(drawCalls()).isEqualTo(moving - 1);
    assertThat(shadedAt(still)).containsExactly(-5, 5);
  }

  @Test
  void aCrowdTooLargeToCompareStillMovesItsShadows() {
    for (int z : List.of(-5, 0)) {
      float[] crowd = new float[2100];
      Arrays.fill(crowd, 8);
      crowd[0] = z;
      assertThat(shadedAt(cubesAt(crowd))).containsExactly(z);
    }
    assertThat(shadedAt(cubesAt(5))).containsExactly(5);
  }

  @Test
  void afterAnyChangesThePictureIsTheOneThatAFreshMapGives() {
    var random = new Random(1);
    List<Matrix4f> places = new ArrayList<>();
    var target = new Vector3f();
    Consumer<Scene> heap =
        scene -> {
          scene.view(Camera.orbit(target, 14, 0, 55, 40), Viewport.split(0, 2));
          scene.view(Camera.orbit(new Vector3f(3, 0, 1), 20, 80, 40, 40), Viewport.split(1, 2));
          stage(scene);
          places.forEach(at -> scene.draw(at.m30() < 0 ? CUBE : PLANK, Material.MATT, at));
        };
    for (int round = 0; round < 4; round++) {
      for (int frame = 0; frame < 4; frame++) {
        for (int i = 0; i < 3; i++) {
          places.add(
              new Matrix4f()
                  .translate(random.nextFloat(-5, 5), random.nextFloat(4), random.nextFloat(-3, 3))
                  .rotateY(random.nextFloat(6)));
        }
        places.remove(random.nextInt(places.size()));
        places.get(random.nextInt(places.size())).rotateZ(0.4f);
        target.x += 0.2f;
        heap.accept(studio.screen(Quality.LOW).begin());
        studio.screen(Quality.LOW).end();
      }
      List<Color> kept = pixels(studio.shoot(Quality.LOW, heap));
      // One view in place of two needs a map of another size.
      cubesAt();

      assertThat(kept.equals(pixels(studio.shoot(Quality.LOW, heap))))
          .as("round %d", round)
          .isTrue();
    }
  }
}

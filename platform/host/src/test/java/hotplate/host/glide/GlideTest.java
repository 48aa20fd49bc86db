package hotplate.host.glide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Flame;
import hotplate.api.scene.Material;
import hotplate.api.scene.Particles;
import hotplate.api.scene.Scene;
import hotplate.api.scene.View;
import hotplate.api.shape.Shape;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.RecordingScene.Placed;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class GlideTest {
  private static final float FRAME = 1f / 60;
  private static final float STEP = 4 * FRAME;
  private static final MeshData BODY = Shape.plane(1, 1).mesh();
  private static final MeshData LIMB = Shape.plane(0.2f, 0.2f).mesh();
  private static final MeshData CRATE = Shape.plane(2, 2).mesh();

  private final Glide glide = new Glide();

  @Test
  void whatJumpedStartsNearItsOldPlaceAndArrivesSoon() {
    frame(scene -> put(scene, BODY, 0, 0));
    glide.corrected();
    float x = x(frame(scene -> put(scene, BODY, 1, 0)), 0);
    assertThat(x).isBetween(0.1f, 0.4f);
    for (int i = 0; i < 5; i++) {
      float further = x(frame(scene -> put(scene, BODY, 1, 0)), 0);
      assertThat(further).isGreaterThan(x).isLessThan(1);
      x = further;
    }
    assertThat(x).isGreaterThan(0.85f);
    for (int i = 0; i < 10; i++) {
      x = x(frame(scene -> put(scene, BODY, 1, 0)), 0);
    }
    assertThat(x).isEqualTo(1);
  }

  @Test
  void modelsFlamesParticlesLightsAndTheCameraGlideToo() {
    everything(0);
    glide.corrected();
    RecordingScene shown = everything(1);
    assertThat(places(shown)).hasSize(4).allMatch(place -> place.x() > 0.1f && place.x() < 0.4f);
    assertThat(shown.lights().get(0).position().x()).isBetween(0.1f, 0.4f);
    Camera camera = shown.views().get(0).camera();
    assertThat(camera.target().x()).isBetween(0.1f, 0.4f).isEqualTo(camera.eye().x());
  }

  @Test
  void correctionsThatChangeNothingLeaveStartsStopsAndTurnsUntouched() {
    var random = new Random(1);
    var place = new Vector2f();
    float yaw = 0;
    float pace = 0;
    for (int i = 0; i < 600; i++) {
      if (random.nextInt(8) == 0) {
        yaw = random.nextFloat() * 7;
        pace = random.nextInt(3) == 0 ? 0 : STEP;
      }
      place.add(pace * (float) Math.sin(yaw), pace * (float) Math.cos(yaw));
      float facing = yaw;
      Consumer<Scene> game = scene -> figure(scene, place.x, place.y, facing);
      glide.corrected();
      assertThat(places(frame(game))).as("frame %d", i).isEqualTo(places(plain(game)));
    }
  }

  @Test
  void somethingFastIsLeftAloneOnceItsSpeedIsKnown() {
    for (int i = 0; i < 10; i++) {
      float x = i * 0.5f;
      if (i > 1) {
        glide.corrected();
      }
      assertThat(x(frame(scene -> put(scene, BODY, x, 0)), 0)).isEqualTo(x);
    }
  }

  @Test
  void aFigureThatJumpsAndTurnsStaysWholeAndItsNeighboursStayPut() {
    for (int i = 0; i < 20; i++) {
      float own = i * STEP;
      float other = i < 5 ? 0.6f : 0.1f;
      float yaw = i < 5 ? 0 : 2;
      Consumer<Scene> game =
          scene -> {
            figure(scene, other, other + 0.4f, yaw);
            figure(scene, own, 0, 0);
            put(scene, CRATE, 0.5f, 0.5f);
          };
      glide.corrected();
      List<Vector3fc> shown = places(frame(game));
      List<Vector3fc> real = places(plain(game));
      Vector3f offset = shown.get(0).sub(real.get(0), new Vector3f());
      if (i == 5) {
        assertThat(offset.length()).isGreaterThan(0.4f);
      }
      for (int part = 1; part < 4; part++) {
        assertThat(real.get(part).add(offset, new Vector3f()).distance(shown.get(part)))
            .isLessThan(1e-5f);
      }
      assertThat(shown.subList(4, 9)).isEqualTo(real.subList(4, 9));
    }
  }

  @Test
  void aFigureThatJumpsPastAnotherIsNotTakenForItsPart() {
    for (float z : new float[] {-0.5f, -0.6f, -0.7f, -0.8f, 0.8f}) {
      glide.corrected();
      RecordingScene shown =
          frame(
              scene -> {
                put(scene, CRATE, 0, 0);
                put(scene, BODY, 0, z);
              });
      assertThat(places(shown).get(1).z()).isNegative();
    }
  }

  @Test
  void colourTellsApartThingsOfOneMesh() {
    Color red = Color.rgb(0xff0000);
    frame(
        scene -> {
          put(scene, BODY, 1.3f, 0);
          scene.draw(BODY, Material.MATT, new Matrix4f(), red);
        });
    glide.corrected();
    RecordingScene shown =
        frame(scene -> scene.draw(BODY, Material.MATT, new Matrix4f().translation(1, 0, 0), red));
    assertThat(x(shown, 0)).isLessThan(0.4f);
  }

  @Test
  void teleportsDoNotGlide() {
    frame(scene -> put(scene, BODY, 0, 0));
    assertThat(x(frame(scene -> put(scene, BODY, 1, 0)), 0)).isEqualTo(1);
    glide.corrected();
    assertThat(x(frame(scene -> put(scene, BODY, 9, 0)), 0)).isEqualTo(9);
  }

  @Test
  void somethingNewDoesNotGlideOutOfItsLike() {
    frame(scene -> crates(scene, 0));
    glide.corrected();
    assertThat(x(frame(scene -> crates(scene, 0, 1)), 1)).isEqualTo(1);

    // Drawn first, it cannot be told from a move until the frame is over.
    glide.corrected();
    assertThat(x(frame(scene -> crates(scene, -1, 0, 1)), 1)).isEqualTo(0);
    assertThat(x(frame(scene -> crates(scene, -1, 0, 1)), 0)).isEqualTo(-1);
  }

  @Test
  void theRestOfARowStaysWhenOneIsTakenAway() {
    frame(scene -> crates(scene, 0, 1, 2, 3));
    glide.corrected();
    assertThat(places(frame(scene -> crates(scene, 0, 2, 3))))
        .extracting(Vector3fc::x)
        .containsExactly(0f, 2f, 3f);
  }

  @Test
  void labelsStayOnWhatTheyLabelThoughTheyArePlacedFirst() {
    for (int i = 0; i < 8; i++) {
      float x = i < 2 ? 0 : 1;
      if (i == 2) {
        glide.corrected();
      }
      var shown = new RecordingScene();
      Scene scene = glide.over(shown, FRAME);
      View view = scene.view(camera(0));
      var label = new Vector2f();
      var late = new Vector2f();
      view.project(x, 1, 0, label);
      if (i > 3) {
        view.project(x, -1.5f, 0, late);
      }
      put(scene, BODY, x, 0);

      var expected = new Vector2f();
      shown.views().get(0).project(x(shown, 0), 1, 0, expected);
      assertThat(label.x).isCloseTo(expected.x, within(0.01f));
      if (i > 3) {
        shown.views().get(0).project(x(shown, 0), -1.5f, 0, expected);
        assertThat(late.x).isCloseTo(expected.x, within(0.01f));
      }
    }
  }

  @Test
  void nothingGlidesAcrossAReset() {
    frame(scene -> put(scene, BODY, 0, 0));
    glide.reset();
    glide.corrected();
    assertThat(x(frame(scene -> put(scene, BODY, 1, 0)), 0)).isEqualTo(1);
  }

  @Test
  void thingsPastTheLimitAreStillDrawn() {
    glide.corrected();
    float[] many = new float[Tracker.MAX_THINGS + 1];
    assertThat(places(frame(scene -> crates(scene, many)))).hasSize(many.length);
  }

  private RecordingScene everything(float x) {
    var shown = new RecordingScene();
    Scene scene = glide.over(shown, FRAME);
    scene.view(camera(x));
    put(scene, Shape.plane(1, 1).mesh(), x, 0);
    scene.model("pack:ship.glb", new Matrix4f().translation(x, 0, 5), Color.WHITE);
    scene.fire(Flame.FIRE, new Matrix4f().translation(x, 0, 10), 1);
    scene.particles(Particles.burst(5, 1), new Matrix4f().translation(x, 0, 15), 0, 7);
    scene.light(x, 0, 20, 1, Color.WHITE, 1);
    return shown;
  }

  private RecordingScene frame(Consumer<Scene> game) {
    var shown = new RecordingScene();
    Scene scene = glide.over(shown, FRAME);
    scene.view(camera(0));
    game.accept(scene);
    return shown;
  }

  private static RecordingScene plain(Consumer<Scene> game) {
    var scene = new RecordingScene();
    game.accept(scene);
    return scene;
  }

  private static Camera camera(float x) {
    return Camera.orbit(new Vector3f(x, 0, 0), 20, 0, 50, 30);
  }

  /** A body, two limbs and a load that is held out in front. */
  private static void figure(Scene scene, float x, float z, float yaw) {
    Matrix4f root = new Matrix4f().translation(x, 0, z).rotateY(yaw);
    scene.draw(BODY, Material.MATT, root);
    scene.draw(LIMB, Material.MATT, new Matrix4f(root).translate(-0.3f, 0.8f, 0));
    scene.draw(LIMB, Material.MATT, new Matrix4f(root).translate(0.3f, 0.8f, 0));
    scene.draw(CRATE, Material.MATT, new Matrix4f(root).translate(0, 0.4f, 0.6f));
  }

  private static void crates(Scene scene, float... xs) {
    for (float x : xs) {
      put(scene, CRATE, x, 0);
    }
  }

  private static void put(Scene scene, MeshData mesh, float x, float z) {
    scene.draw(mesh, Material.MATT, new Matrix4f().translation(x, 0, z));
  }

  private static List<Vector3fc> places(RecordingScene scene) {
    return scene.placed(Placed.class).stream().map(Placed::position).toList();
  }

  private static float x(RecordingScene scene, int index) {
    return places(scene).get(index).x();
  }
}

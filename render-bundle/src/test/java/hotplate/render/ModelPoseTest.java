package hotplate.render;

import static hotplate.render.Studio.DARK;
import static hotplate.render.Studio.assertNear;
import static hotplate.render.Studio.ground;
import static hotplate.render.Studio.red;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.canvas.Color;
import hotplate.api.model.Models;
import hotplate.api.model.Pose;
import hotplate.api.model.Rig;
import hotplate.api.render.FrameStatistics;
import hotplate.api.render.Picture;
import hotplate.api.render.Quality;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.api.scene.Viewport;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelPoseTest {
  private static final String GLOWING =
      Tiles.materials(
          "'emissiveFactor': [0.216, 0, 0], 'pbrMetallicRoughness': {'baseColorFactor': [0, 0, 0, 1]}",
          "");

  /** In a second, a joint takes the square's +x edge 8 m farther, and a morph its +z edge 4 m. */
  private static final String STRETCHY =
      Tiles.arrays()
          .shorts("joints", "VEC4", 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
          .floats("weights", "VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
          .floats("none", "VEC3", new double[12])
          .floats("longer", "VEC3", 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 4)
          .floats("times", "SCALAR", 0, 1)
          .floats("out", "VEC3", 0, 0, 0, 8, 0, 0)
          .floats("second", "SCALAR", 0, 0, 0, 1)
          .text(
              """
              'nodes': [{'mesh': 0, 'skin': 0}, {'children': [2]}, {}], 'skins': [{'joints': [1, 2]}],
              'animations': [
                {'name': 'reach', 'samplers': [{'input': $times, 'output': $out}],
                 'channels': [{'sampler': 0, 'target': {'node': 2, 'path': 'translation'}}]},
                {'name': 'grow', 'samplers': [{'input': $times, 'output': $second}],
                 'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'weights'}}]}],
              """
                  + Tiles.mesh(
                      Tiles.PLAIN + ", 'JOINTS_0': $joints, 'WEIGHTS_0': $weights",
                      "'targets': [{'POSITION': $none}, {'POSITION': $longer}],")
                  + GLOWING);

  @RegisterExtension final Studio studio = new Studio();
  private final Pose pose = new Pose();
  private final Matrix4f place = new Matrix4f();

  @ParameterizedTest
  @EnumSource(names = {"MINIMAL", "HIGH"})
  void aSkinAndAMorphMoveTheirVertices(Quality quality) {
    Picture picture =
        shoot(
            quality,
            STRETCHY,
            DARK,
            scene -> draw(scene, pose.once("reach", 0.5).once("grow", 0.5), place));
    assertCovered(picture, 7.7, 5.7, true);
    assertCovered(picture, 8.3, 0, false);
    assertCovered(picture, 0, 6.3, false);
    assertCovered(picture, -3.7, -3.7, true);
  }

  @Test
  void instancesOfOneDrawEachHaveTheirOwnPoseHoweverManyThereAre() {
    int far = 3000;
    Picture picture =
        shoot(
            Quality.MINIMAL,
            STRETCHY,
            DARK,
            scene -> {
              draw(scene, pose.clear().once("reach", 0.25), place.translation(0, 0, -5));
              IntStream.range(0, far).forEach(i -> draw(scene, pose, place.translation(500, 0, 0)));
              draw(scene, pose.clear().once("reach", 1), place.translation(0, 0, 5));
              draw(scene, pose.clear(), place.translation(-10, 0, 5));
            });
    assertCovered(picture, 5.7, -5, true);
    assertCovered(picture, 6.3, -5, false);
    assertCovered(picture, 11.7, 5, true);
    assertCovered(picture, -5.7, 5, false);
    FrameStatistics frame = studio.screen(Quality.MINIMAL).statistics();
    assertThat(List.of(frame.instances(), frame.drawnInstances(), frame.drawCalls()))
        .containsExactly(far + 3, 3, 2);
  }

  @Test
  void whatAPoseBringsIntoViewIsNotCulled() {
    Picture picture =
        shoot(
            Quality.MINIMAL,
            STRETCHY,
            DARK,
            scene -> draw(scene, pose.once("reach", 1), place.translation(-26, 0, 0)));
    assertCovered(picture, -15, 0, true);
  }

  @Test
  void aShadowFollowsThePose() {
    Picture picture =
        shoot(
            Quality.LOW,
            STRETCHY,
            DARK.withSun(new Vector3f(0, 1, -2), Color.WHITE, 1),
            scene -> {
              draw(scene, pose.once("reach", 0.5), place.translation(0, 5, -6));
              scene.draw(
                  Studio.CUBE, Material.MATT, place.translation(0, -0.5f, 0).scale(40, 1, 20));
            });
    assertThat(red(ground(picture, 7, 4))).isZero();
    assertThat(red(ground(picture, 9, 4))).isGreaterThan(100);
  }

  @Test
  void theGpuPutsJointsWhereRulesFindThem() {
    // The skin skips a node, and hangs from a mirror that is given as a matrix.
    String model =
        Tiles.arrays()
            .shorts("joints", "VEC4", new int[16])
            .floats("weights", "VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
            .floats("bind", "MAT4", 0.1, 0, 0, 0, 0, 0.1, 0, 0, 0, 0, 0.1, 0, 2, 0, 1, 1)
            .floats("times", "SCALAR", 0, 1)
            .floats("turn", "VEC4", 0, 0, 0, 1, 0, 0.8, 0, 0.6)
            .text(
                """
                'nodes': [{'mesh': 0, 'skin': 0}, {'matrix': [-2,0,0,0, 0,1,0,0, 0,0,1,0, 1,0,-1,1], 'children': [2, 3]}, {},
                  {'translation': [2, 0, 0], 'scale': [1, 1, 1.5], 'children': [4]}, {'name': 'tip', 'translation': [0, 0, 1]}],
                'skins': [{'joints': [4], 'inverseBindMatrices': $bind}],
                'animations': [{'samplers': [{'input': $times, 'output': $turn}],
                  'channels': [{'sampler': 0, 'target': {'node': 3, 'path': 'rotation'}}]}],
                """
                    + Tiles.mesh(Tiles.PLAIN + ", 'JOINTS_0': $joints, 'WEIGHTS_0': $weights", "")
                    + GLOWING);
    Picture picture =
        shoot(
            Quality.MINIMAL,
            model,
            DARK,
            scene -> draw(scene, pose.once("0", 1).weight(0.7f), place));
    Matrix4f tip = Models.rig(studio.content(), Tiles.ID).place(pose, "tip", new Matrix4f());
    for (float[] point :
        new float[][] {{2, 1}, {2.25f, 1.25f}, {1.75f, 0.75f}, {2.6f, 1}, {2, 0.4f}}) {
      Vector3f at = tip.transformPosition(new Vector3f(point[0], 0, point[1]));
      assertCovered(
          picture, at.x, at.z, Math.max(Math.abs(point[0] - 2), Math.abs(point[1] - 1)) < 0.4);
    }
  }

  @Test
  void aSkinTurnsNormals() {
    // 60 degrees about z.
    String tilted =
        STRETCHY
            .replace("{\"children\"", "{\"rotation\": [0, 0, 0.5, 0.866], \"children\"")
            .replace(
                "\"emissiveFactor\": [0.216, 0, 0]",
                "\"extensions\": {\"KHR_materials_specular\": {\"specularFactor\": 0}}")
            .replace("\"baseColorFactor\": [0, 0, 0, 1]", "\"metallicFactor\": 0");
    Picture picture =
        shoot(
            Quality.MINIMAL,
            tilted,
            DARK.withSun(new Vector3f(0, 1, 0), Color.WHITE, 1),
            scene -> draw(scene, pose, place));
    assertNear(ground(picture, 0, 0), Tiles.gray(0.5));
  }

  @Test
  void instancesInTheFileStandWhereTheirNodeIsMovedTo() {
    String model =
        Tiles.arrays()
            .floats("places", "VEC3", -10, 0, 0, 10, 0, 0)
            .floats("sizes", "VEC3", 0.25, 1, 0.25, 0.5, 1, 0.5)
            .floats("times", "SCALAR", 0, 1)
            .floats("path", "VEC3", 0, 0, 0, 0, 0, 5)
            .text(
                """
                'nodes': [{'mesh': 0, 'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': $places, 'SCALE': $sizes}}}}],
                'animations': [{'samplers': [{'input': $times, 'output': $path}],
                  'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}],
                """
                    + Tiles.mesh(Tiles.PLAIN, "")
                    + GLOWING);
    Picture picture =
        shoot(Quality.MINIMAL, model, DARK, scene -> draw(scene, pose.once("0", 1), place));
    assertCovered(picture, -10.7, 5, true);
    assertCovered(picture, -11.3, 5, false);
    assertCovered(picture, 11.7, 6.7, true);
    assertCovered(picture, 0, 0, false);
  }

  /** Either shows 18 m from top to bottom at the ground, as {@link Studio#ABOVE} does. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "'type': 'perspective', 'perspective': {'yfov': 0.9272952}",
        "'type': 'orthographic', 'orthographic': {'ymag': 9}"
      })
  void aModelsCameraShowsTheScene(String camera) {
    String model =
        Tiles.arrays()
            .text(
                "'cameras': [{"
                    + camera
                    + "}], 'nodes': [{'mesh': 0},"
                    + " {'name': 'eye', 'camera': 0, 'translation': [5, 18, 0], 'rotation': [-0.70710678, 0, 0, 0.70710678]}], "
                    + Tiles.mesh(Tiles.PLAIN, "")
                    + GLOWING);
    Rig rig = Models.rig(studio.content().put(Tiles.ID, model), Tiles.ID);
    Picture picture =
        studio.shoot(
            Quality.MINIMAL,
            scene -> {
              rig.cameras().get(0).view(scene, rig.place(pose, "eye", place), 18, Viewport.FULL);
              scene.lighting(DARK);
              draw(scene, pose, place.identity());
            });
    assertCovered(picture, -8.7, 3.7, true);
    assertCovered(picture, -9.3, 0, false);
    assertCovered(picture, -5, 4.3, false);
  }

  private static void draw(Scene scene, Pose pose, Matrix4fc transform) {
    scene.model(Tiles.ID, pose, transform, Color.WHITE);
  }

  private Picture shoot(
      Quality quality, String model, Lighting lighting, Consumer<Scene> describe) {
    studio.content().put(Tiles.ID, model);
    return studio.shoot(
        quality,
        scene -> {
          scene.view(Studio.ABOVE);
          scene.lighting(lighting);
          describe.accept(scene);
        });
  }

  private static void assertCovered(Picture picture, double x, double z, boolean covered) {
    assertNear(ground(picture, x, z), covered ? 0x800000 : 0);
  }
}

package hotplate.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.asset.Bounds;
import hotplate.api.asset.Model;
import hotplate.api.model.Clip;
import hotplate.api.model.ModelData;
import hotplate.api.model.Models;
import hotplate.api.model.Pose;
import hotplate.api.model.PosedRig;
import hotplate.api.model.Rig;
import hotplate.api.problem.ProblemException;
import hotplate.testkit.FolderContent;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected values follow from the formulas of glTF's specification. */
class AnimationTest {
  private final FolderContent content = Arms.content(Arms.MEMBERS);
  private final Rig rig = Models.rig(content, Arms.ID);
  private final Pose pose = new Pose();

  @Test
  void rulesReadClipsAndJoints() {
    assertThat(rig.joints()).containsExactly("shoulder", "elbow", "hand", "sleeve", "eye", "flags");
    assertThat(rig.clips())
        .extracting(Clip::name)
        .containsExactly("raise", "Armature|Bend", "slide", "3", "nod");
    assertThat(rig.clip("nod").seconds()).isEqualTo(2.7f);
    assertThat(rig.clip("bend")).isSameAs(rig.clips().get(1));
    assertThatThrownBy(() -> rig.clip("run"))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("no clip \"run\"; use one of raise,");
    assertThatThrownBy(() -> rig.place(pose, "foot", new Matrix4f()))
        .hasMessageContaining("no joint \"foot\"");
    assertHand(2, 1);
  }

  @Test
  void eachMarkComesUpInExactlyOneTickOfEachRound() {
    Clip raise = rig.clip("raise");
    assertThat(raise.marks())
        .containsExactly(
            new Clip.Mark("tick", 0.5f), new Clip.Mark("tick", 1.5f), new Clip.Mark("top", 2));
    assertThat(
            IntStream.range(0, 300)
                .filter(tick -> raise.passesLooping("tick", tick / 60.0, (tick + 1) / 60.0)))
        .containsExactly(30, 90, 150, 210, 270);
    assertThat(
            IntStream.range(0, 300)
                .filter(tick -> raise.passes("top", tick / 60.0, (tick + 1) / 60.0)))
        .containsExactly(120);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.3, 0.5, 1, 1.9})
  void linearRotationTurnsEvenlyTheShortWay(double seconds) {
    double angle = Math.PI / 2 * seconds / 2;
    for (int round : new int[] {0, -1, 1_000_000}) {
      pose.clear().loop("raise", seconds + 2 * round);
      assertHand(2 * Math.cos(angle), 1 + 2 * Math.sin(angle));
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0.55, 0.1", "0.675, 0.35", "1.2, 0.45", "9, 0.6"})
  void unevenKeysAreFoundAndHeldAtBothEnds(double seconds, double angle) {
    pose.once("nod", seconds);
    assertThat(hand().distance(chain(angle, angle))).isLessThan(3e-4f);
  }

  @Test
  void aStepHoldsItsKeyUntilTheNext() {
    pose.once("bend", 1.99);
    assertHand(2, 1);
    pose.clear().once("bend", 2);
    assertHand(1, 2);
  }

  @Test
  void aSplineFollowsItsTangents() {
    // At t = 1/4 of 2 s, Hermite's weights are 27/32, 9/64 * 2, 5/32 and -3/64 * 2. The scale is
    // 1.5.
    pose.once("slide", 0.5);
    assertHand(9 / 32.0 + 4 * 5 / 32.0 + 2.5, 1 - 2 * 3 / 32.0);
  }

  @Test
  void aLayerKeepsWhatItsClipLeavesAloneAndACrossFadeDoesNot() {
    pose.once("raise", 2).once("bend", 2);
    assertHand(-1, 2);
    assertThat(hand(pose.weight(0.5f)).distance(chain(Math.PI / 2, Math.PI / 4))).isLessThan(1e-5f);
    assertThat(hand(pose.crossFade(0.5f)).distance(chain(Math.PI / 4, Math.PI / 4)))
        .isLessThan(1e-5f);
    pose.crossFade(1);
    assertHand(1, 2);
  }

  @Test
  void aThirdLayerMixesEvenlyWithTheMixBeforeIt() {
    pose.once("raise", 0).once("raise", 2).weight(0.5f).once("raise", 2).weight(0.5f);
    assertThat(hand().distance(chain(3 * Math.PI / 8, 0))).isLessThan(1e-5f);
  }

  @Test
  void aMaskConfinesALayerToAJointAndWhatHangsFromIt() {
    pose.once("raise", 2).once("nod", 9).crossFade(1).from("elbow");
    assertThat(hand().distance(chain(Math.PI / 2, 0.6))).isLessThan(1e-5f);
    pose.clear().once("slide", 2).from("elbow");
    assertHand(4, 1);
  }

  @Test
  void whatTheModelLacksDoesNothingUnlessTheFirstClipMayStandIn() {
    pose.once("run", 2).once("bend", 2).from("tail");
    assertHand(2, 1);
    assertThat(new PosedRig().set(rig, pose).unknownName(pose)).isEqualTo("run");
    pose.clear().once("run", 2).orFirstClip();
    assertHand(0, 3);
    assertThat(new PosedRig().set(rig, pose).unknownName(pose)).isNull();
  }

  @Test
  void aPoseRefusesWhatCannotBeMeant() {
    assertThatThrownBy(() -> pose.weight(1)).isInstanceOf(IllegalStateException.class);
    assertThatThrownBy(() -> pose.loop("raise", Double.NaN))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> IntStream.range(0, 65).forEach(i -> pose.loop("raise", 0)))
        .hasMessageContaining("clear it");
  }

  @Test
  void aPoseDependsOnNoPoseBeforeIt() {
    PosedRig used = new PosedRig();
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      fill(random);
      assertThat(used.set(rig, pose).place("hand", new Matrix4f()))
          .isEqualTo(rig.place(pose.copy(), "hand", new Matrix4f()));
    }
  }

  /** Replays and online play hold every processor, and every later release, to these. */
  @Test
  void aJointsPlaceHasTheSameBitsEverywhere() {
    Random random = new Random(2);
    int digest = 0;
    for (int round = 0; round < 200; round++) {
      fill(random);
      digest =
          31 * digest + Arrays.hashCode(rig.place(pose, "hand", new Matrix4f()).get(new float[16]));
    }
    assertThat(digest).isEqualTo(675_915_508);
  }

  @Test
  void aSkinAloneMovesItsVerticesAfterTheirMorphs() {
    // The tip is puffed out by 0.5 and turned up about the elbow; the middle is half on each joint.
    FolderContent alone = Arms.content(Arms.MEMBERS.replace("[0, 3, 4, 5]", "[3]"));
    Bounds box = Arms.read(alone).bounds(pose.once("bend", 2).once("3", 1));
    assertThat(new float[] {box.minX(), box.maxX(), box.minY(), box.maxY()})
        .containsExactly(new float[] {0, 1, 1, 2.5f}, within(1e-5f));
  }

  @Test
  void theQuickBoundsHoldEveryPose() {
    ModelData model = Arms.read(Arms.content(Arms.MEMBERS.replace("[0, 3, 4, 5]", "[3]")));
    Random random = new Random(3);
    Vector3f min = new Vector3f();
    Vector3f max = new Vector3f();
    for (int round = 0; round < 200; round++) {
      fill(random);
      model.parts().get(0).bounds(new PosedRig().set(model.rig(), pose), min, max);
      Bounds exact = model.bounds(pose);
      assertThat(
              new float[] {
                exact.minX() - min.x,
                exact.minY() - min.y,
                max.x - exact.maxX(),
                max.y - exact.maxY()
              })
          .satisfies(
              gaps -> IntStream.range(0, 4).forEach(i -> assertThat(gaps[i]).isBetween(0f, 14f)));
    }
  }

  @Test
  void geometryHasEachInstanceUnderItsNodesName() {
    List<Model.Part> parts = Models.geometry(content, Arms.ID).parts();
    assertThat(parts).extracting(Model.Part::name).containsExactly("sleeve", "flags", "flags");
    assertThat(parts.get(2).mesh().bounds()).isEqualTo(new Bounds(10, 3, 5, 16, 6, 5));
  }

  @Test
  void aRigIsReadOnceUntilItsFileOrItsBufferIsEdited() {
    String text = Arms.arrays().text(Arms.MEMBERS);
    String uri = text.substring(text.lastIndexOf("data:"), text.lastIndexOf('"'));
    byte[] bytes = Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1));
    content.put("p:assets/arm.bin", bytes).put(Arms.ID, text.replace(uri, "arm.bin"));
    Rig first = Models.rig(content, Arms.ID);
    assertThat(first).isNotSameAs(rig).isSameAs(Models.rig(content, Arms.ID));
    assertThat(Models.rig(content.put("p:assets/arm.bin", bytes), Arms.ID)).isNotSameAs(first);
    assertThatThrownBy(() -> Models.rig(content, "p:assets/leg.gltf"))
        .hasMessageContaining("no such model");
  }

  private void fill(Random random) {
    pose.clear();
    for (int layer = random.nextInt(4); layer > 0; layer--) {
      pose.loop(rig.clips().get(random.nextInt(5)).name(), 9 * random.nextDouble());
      if (random.nextBoolean()) {
        pose.crossFade(random.nextFloat());
      }
    }
  }

  /** Where the hand is when the shoulder and the elbow are turned so far. */
  private static Vector3f chain(double shoulder, double elbow) {
    return new Vector3f(
        (float) (Math.cos(shoulder) + Math.cos(shoulder + elbow)),
        (float) (1 + Math.sin(shoulder) + Math.sin(shoulder + elbow)),
        0);
  }

  private Vector3f hand() {
    return hand(pose);
  }

  private Vector3f hand(Pose in) {
    return rig.place(in, "hand", new Matrix4f()).getTranslation(new Vector3f());
  }

  private void assertHand(double x, double y) {
    assertThat(hand().distance((float) x, (float) y, 0))
        .as("%s in %s", hand(), pose)
        .isLessThan(1e-5f);
  }
}

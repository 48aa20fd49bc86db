package hotplate.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.model.ModelData;
import hotplate.api.model.Pose;
import hotplate.api.model.PosedRig;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.testkit.Damage;
import hotplate.testkit.FolderContent;
import hotplate.testkit.TestGltf;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a model can be drawn without is noted, and fails no pack. */
class GltfNotesTest {
  @Test
  void aSoundModelHasNoNotes() {
    assertThat(notes(Arms.content(Arms.MEMBERS))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'extensionsUsed': [    | 'extensionsUsed': ['KHR_materials_sheen', | extension KHR_materials_sheen is ignored
          'extensionsUsed': [    | 'extensionsRequired': ['KHR_materials_volume', | extension KHR_materials_volume is ignored
          'output': $spline      | 'output': $places      | the clip "slide" is ignored, since animations[2].samplers[0].output has 2 values
          'input': $uneven       | 'input': $uvs          | the clip "nod" is ignored, since animations[4].samplers[0].input does not hold times
          'mark.top': 2          | 'mark.top': 'soon'     | a mark of the clip "raise" is ignored
          'joints': [0, 1]       | 'joints': [0]          | the skin of the mesh "cloth" is ignored
          'joints': [0, 1]       | 'joints': [0, 77]      | is 77, but there are 6 nodes
          'POSITION': $puff      | 'POSITION': $places    | each morph target of the mesh "cloth" is ignored
          'POSITION': $puff      | 'COLOR_0': $puff       | the morphing of COLOR_0
          'source': 0            | 'source': 1            | the normal map of the material "wool" is ignored
          'uri': 'data:          | 'uri': 'a.png', 'x': ' | needs a.png, which is not in its pack
          base64,iVBOR           | base64,AAAAA           | neither PNG nor JPEG
          'type': 'spot'         | 'type': 'laser'        | the light of the node "eye" is ignored
          'yfov': 0.5            | 'yfov': 0              | the camera of the node "eye" is ignored
          'camera': 0            | 'camera': 0, 'rotation': [0, 0, 1, 1] | the roll of the camera "eye"
          'SCALE': $sizes        | '_ID': $times          | attribute _ID is ignored
          'TEXCOORD_0'           | 'COLOR_1'              | the attribute COLOR_1 of the mesh "cloth"
          'material': 0,         | 'mode': 1,             | the lines of the mesh "cloth" are ignored
          [0, 3, 4, 5]}          | [0, 3]}, {'name': 'B'} | the scene "B" is ignored
          $weights}              | $weights, 'JOINTS_1': $joints} | WEIGHTS_1 is missing
          """)
  void namesWhatItIgnores(String sound, String changed, String note) {
    assertThat(notes(Arms.content(Arms.MEMBERS.replace(sound, changed))))
        .singleElement()
        .asString()
        .contains(note);
  }

  @Test
  void keepsTheFourHeaviestJointsOfAVertex() {
    String members =
        Arms.MEMBERS.replace("$weights}", "$first, 'JOINTS_1': $joints, 'WEIGHTS_1': $second}");
    TestGltf arrays =
        Arms.arrays()
            .floats("first", "VEC4", 0.1, 0.2, 0.05, 0.2, 1, 0, 0, 0, 1, 0, 0, 0)
            .floats("second", "VEC4", 0.3, 0.05, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    FolderContent content = new FolderContent().put(Arms.ID, arrays.text(members));
    float[] weights = new float[4];
    Arms.read(content).parts().get(0).primitive().weights().get(weights);
    assertThat(weights).containsExactly(new float[] {0.125f, 0.25f, 0.375f, 0.25f}, within(1e-6f));
    assertThat(notes(content)).singleElement().asString().contains("four heaviest");
  }

  @Test
  void dataPastALimitIsLeftOut() {
    assertLimited(
        "'joints': [0, 1]", "'joints': [" + "0,".repeat(1024) + "1]", "1024 joints in one skin");
    assertLimited("'targets': [", "'targets': [" + "{},".repeat(256), "256 morph targets");
    assertLimited("'animations': [", "'animations': [" + "{},".repeat(1020), "1024 clips");
    assertLimited("[1.5, 0.5]", "[" + "1,".repeat(1024) + "1]", "1024 marks");
    // An accessor with no data is all zeros, so a few bytes can ask for a great deal.
    assertLimited("'TRANSLATION': $places", "'TRANSLATION': 13", "100000 instances");
    assertLimited("'input': $uneven", "'input': 13", "16000000 numbers in its clips");
  }

  @Test
  void aLightFromBlenderIsScaledFromLumens() {
    String text = Arms.arrays().text(Arms.MEMBERS);
    String blender =
        text.replace("\"2.0\"", "\"2.0\", \"generator\": \"Khronos glTF Blender I/O v4.2\"");
    assertThat(Stream.of(text, blender, blender.replace("1366", "3")))
        .map(
            each ->
                Arms.read(new FolderContent().put(Arms.ID, each)).lights().get(0).intensity().y())
        .containsExactly(683f, 1f, 1.5f);
  }

  @Test
  void aFewDamagedFilesGiveAModelOrAProblem() {
    fuzz(400);
  }

  @Test
  @Tag("full")
  void manyDamagedFilesGiveAModelOrAProblem() {
    fuzz(40_000);
  }

  private static void fuzz(int rounds) {
    List<byte[]> sound =
        List.of(
            Arms.arrays().text(Arms.MEMBERS).getBytes(UTF_8),
            MeshoptTest.packedSquare().getBytes(UTF_8));
    int read = 0;
    for (int seed = 0; seed < rounds; seed++) {
      Damage damage = Damage.to(sound.get(seed % 4 / 3), new SplittableRandom(seed));
      try {
        use(Arms.read(new FolderContent().put(Arms.ID, damage.bytes())));
        read++;
      } catch (ProblemException e) {
        assertThat(e.problems().get(0).file()).isEqualTo(Arms.ID);
      } catch (RuntimeException e) {
        throw new AssertionError("seed " + seed + ": " + damage.what(), e);
      }
    }
    assertThat(read).isBetween(rounds / 4, rounds * 9 / 10);
  }

  /** All that a renderer or a game's rules would ask of it. */
  private static void use(ModelData model) {
    Pose pose = new Pose();
    model.rig().clips().forEach(clip -> pose.loop(clip.name(), 0.7).crossFade(0.5f));
    PosedRig posed = new PosedRig().set(model.rig(), pose);
    model.parts().forEach(part -> part.bounds(posed, new Vector3f(), new Vector3f()));
    assertThat(model.bounds(pose).reach()).isNotNaN();
    assertThat(model.flatten().parts()).isNotEmpty();
  }

  private static void assertLimited(String sound, String changed, String limit) {
    String huge =
        ", {\"componentType\": 5126, \"type\": \"SCALAR\", \"count\": 16000001}],\n\"bufferViews\"";
    String text =
        Arms.arrays()
            .text(Arms.MEMBERS.replace(sound, changed))
            .replace("],\n\"bufferViews\"", huge);
    assertThat(notes(new FolderContent().put(Arms.ID, text)))
        .singleElement()
        .asString()
        .contains("more than " + limit);
  }

  private static List<String> notes(FolderContent content) {
    assertThat(new AssetChecker().check(content, "p")).isEmpty();
    return new AssetChecker().notes(content, "p").stream().map(Problem::cause).toList();
  }
}

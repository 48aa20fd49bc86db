package hotplate.bench.render;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.model.Models;
import hotplate.api.model.PosedRig;
import hotplate.api.model.Rig;
import hotplate.testkit.FolderContent;
import hotplate.testkit.RecordingScene;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class CrowdTest {
  @Test
  void isAThousandCharactersOfThirtyJointsThatEachBlendTwoClips() {
    FolderContent content = new FolderContent();
    RecordingScene scene = new RecordingScene();
    try (Crowd crowd = new Crowd(content)) {
      crowd.describe(scene);
    }
    List<RecordingScene.PosedModel> walkers = scene.placed(RecordingScene.PosedModel.class);
    assertThat(walkers)
        .hasSize(1000)
        .allMatch(walker -> walker.pose().clips().equals(Walker.CLIPS));

    Rig rig = Models.rig(content, walkers.get(0).id());
    PosedRig early = new PosedRig().set(rig, walkers.get(1).pose());
    PosedRig late = new PosedRig().set(rig, walkers.get(2).pose());
    assertThat(
            IntStream.range(0, rig.joints().size())
                .filter(
                    joint ->
                        !early
                            .place(joint, new Matrix4f())
                            .equals(late.place(joint, new Matrix4f()))))
        .hasSize(30);
    assertThat(Models.geometry(content, walkers.get(0).id()).parts().get(0).mesh().indexCount())
        .isEqualTo(3 * 360);
  }
}

package hotplate.codebread.view;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.asset.MeshData;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.model.Models;
import hotplate.api.model.Pose;
import hotplate.api.model.Rig;
import hotplate.codebread.Viewing;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.catalog.AnimalKind;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Figure;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Look;
import hotplate.codebread.rules.catalog.PlantKind;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Traits;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.state.Animal;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Plant;
import hotplate.codebread.view.models.Meshes;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.RecordingScene.Drawn;
import hotplate.testkit.TestGltf;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShipSceneTest {
  @Test
  void drawingChangesNoStateAndReusesItsMeshes() {
    try (var game = new Viewing("drill", 2, 2)) {
      game.pass(3.2f);
      Snapshot before = game.game().snapshot();
      List<MeshData> first = meshes(game.frame());
      assertThat(meshes(game.frame())).isEqualTo(first);
      assertThat(game.game().snapshot().digest()).isEqualTo(before.digest());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"first-orders", "short-circuit", "meteor-shower"})
  void shipStaysWithinTheSoftwareDriversTriangles(String shift) {
    try (var game = new Viewing(shift, 4, 0)) {
      assertThat(meshes(game.frame()).stream().mapToInt(mesh -> mesh.indexCount() / 3).sum())
          .isBetween(5_000, 60_000);
    }
  }

  @ParameterizedTest
  @EnumSource(Figure.class)
  void everyFigureHasAShapeOfItsOwn(Figure figure) {
    var meshes = new Meshes(new Catalog(Map.of(), Map.of(), Map.of()));
    MeshData mesh = meshes.figure(new Look(figure, 0x808080, "", 1));
    assertThat(mesh.bounds().reach()).isBetween(0.2f, figure == Figure.TURBINE ? 3f : 2f);
    if (figure != Figure.BOX) {
      assertThat(mesh.positions()).isNotEqualTo(meshes.figure(Look.MISSING).positions());
    }
  }

  @Test
  void plantsGrowBearAndWilt() {
    try (var game = new Viewing("first-orders", 1, 0)) {
      var meshes = new Meshes(game.shiftState().catalog());
      for (PlantKind kind : game.shiftState().catalog().plants().values()) {
        var pot = new Item();
        var plant = new Plant();
        pot.plant = plant;
        plant.kind = kind;
        pot.waterSeconds = 1;
        float seedling = meshes.plant(pot, plant).bounds().maxY();
        plant.grownTicks = Tuning.ticks(kind.growSeconds());
        MeshData grown = meshes.plant(pot, plant);
        assertThat(grown.bounds().maxY()).as(kind.id()).isGreaterThan(seedling * 2);
        pot.waterSeconds = 0;
        assertThat(meshes.plant(pot, plant).positions())
            .as(kind.id())
            .isNotEqualTo(grown.positions());
        if (!kind.yields().isEmpty()) {
          plant.crop = 1;
          assertThat(meshes.plant(pot, plant).vertexCount())
              .as(kind.id())
              .isGreaterThan(grown.vertexCount());
        }
      }
    }
  }

  @Test
  void packsAnimalPlaysTheClipForWhatItDoesOrElseItsFirst() {
    String text =
        new TestGltf()
            .floats("times", "SCALAR", 0, 100)
            .floats("up", "VEC3", 0, 0, 0, 0, 100, 0)
            .floats("on", "VEC3", 0, 0, 0, 0, 0, 100)
            .text(
                """
                'nodes': [{}], 'animations': [
                  {'name': 'Survey', 'samplers': [{'input': $times, 'output': $up}],
                   'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]},
                  {'name': 'Walk', 'samplers': [{'input': $times, 'output': $on}],
                   'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}]
                """);
    Rig rig = Models.rig(new FolderContent().put("p:fox.gltf", text), "p:fox.gltf");
    try (var game = new Viewing("first-orders", 1, 0)) {
      game.pass(1);
      var fox = new Animal();
      fox.kind =
          new AnimalKind("p:fox", "Fox", new Look(Figure.CAT, 0, "p:fox.gltf", 1), Traits.INERT, 1);
      fox.place(game.person(0).x, game.person(0).y);
      game.shiftState().world().animals.add(fox);
      for (boolean walking : List.of(false, true)) {
        fox.walking = walking;
        Pose pose = game.frame().placed(RecordingScene.PosedModel.class).get(0).pose();
        Vector3f moved = rig.place(pose, "0", new Matrix4f()).getTranslation(new Vector3f());
        assertThat(moved.distance(0, walking ? 0 : 1, walking ? 1 : 0)).isLessThan(0.02f);
      }
    }
  }

  @Test
  void packsModelIsCarriedInPlaceOfTheFigure() {
    try (var game = new Viewing("first-orders", 1, 0)) {
      Item item = game.give(0, "can");
      Look look = new Look(Figure.BOX, 0xffffff, "winter:assets/sledge.glb", 2);
      item.kind =
          new ItemKind(
              "winter:sledge", "Sledge", look, Traits.INERT, true, ItemKind.Tool.NONE, 0, "", "");
      RecordingScene.PosedModel model = game.frame().placed(RecordingScene.PosedModel.class).get(0);
      assertThat(model.id()).isEqualTo(look.model());
      assertThat(model.transform().getScale(new Vector3f()).y).isEqualTo(2);
      assertThat(game.person(0).distanceTo(model.transform().m30(), model.transform().m32()))
          .isLessThan(1);
    }
  }

  @Test
  void framesBetweenTicksLieBetweenThem() {
    try (var game = new Viewing("first-orders", 1, 0)) {
      game.game().tick(Inputs.hold(0, Action.RIGHT));
      float[] xs = new float[3];
      for (int i = 0; i < xs.length; i++) {
        var frame = new RecordingScene();
        game.game().describe(frame, i / 2f);
        xs[i] = frame.views().get(0).camera().target().x();
      }
      assertThat(xs[1]).isStrictlyBetween(xs[0], xs[2]);
    }
  }

  @Test
  void windShowsInADoorToAVacuumAndBlowsTowardIt() {
    try (var game = new Viewing("first-orders", 1, 0)) {
      List<Room> rooms = game.shiftState().ship().rooms();
      Door door =
          game.shiftState().world().doors.stream()
              .filter(
                  each -> each.way.eastWest() && rooms.get(each.way.roomBefore()).airShare() == 0)
              .findFirst()
              .orElseThrow();
      game.pass(0.3f);
      assertThat(emittersAt(game, door)).isEmpty();
      door.mode = DoorMode.OPEN;
      game.pass(0.5f);
      Matrix4fc gust = emittersAt(game, door).get(0).transform();
      assertThat(gust.transformDirection(new Vector3f(0, 0, 1)).x).isLessThan(-0.9f);
    }
  }

  private static List<RecordingScene.Emitter> emittersAt(Viewing game, Door door) {
    return game.frame().placed(RecordingScene.Emitter.class).stream()
        .filter(
            emitter -> door.way.distance(emitter.transform().m30(), emitter.transform().m32()) < 1)
        .toList();
  }

  @Test
  void theOverlayIsDrawnOnlyWhileThinAirIsInSight() {
    try (var game = new Viewing("first-orders", 1, 0)) {
      assertThat(game.frame().air()).isEmpty();
      Room vacuum =
          game.shiftState().ship().rooms().stream()
              .filter(room -> room.airShare() == 0)
              .findFirst()
              .orElseThrow();
      game.person(0).place(vacuum.middle().x(), vacuum.middle().y() + 6);
      assertThat(game.frame().air()).isPresent();
    }
  }

  @Test
  void flowKeyTurnsTheAirsDebugPictureOn() {
    try (var game = new Viewing("first-orders", 1, 0)) {
      assertThat(game.frame().air().filter(air -> air.debug())).isEmpty();
      game.game().tick(Inputs.tap(Actions.FLOW));
      assertThat(game.frame().air().orElseThrow().debug()).isTrue();
    }
  }

  private static List<MeshData> meshes(RecordingScene frame) {
    return frame.placed(Drawn.class).stream().map(Drawn::mesh).toList();
  }
}

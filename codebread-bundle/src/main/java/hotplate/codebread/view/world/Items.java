package hotplate.codebread.view.world;

import hotplate.api.canvas.Color;
import hotplate.codebread.rules.catalog.Figure;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Look;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Plant;
import hotplate.codebread.view.models.Meshes;
import hotplate.codebread.view.models.Palette;
import hotplate.codebread.view.models.Piece;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Loose and carried things, and the plants in pots. */
final class Items {
  private final Matrix4f place = new Matrix4f();

  void drawLoose(FrameContext frame, Item item) {
    // Each lies at an angle of its own, so that a heap can be told from one thing.
    float turn = item.kind.tool() == ItemKind.Tool.POT ? 0 : (item.id * 7 % 11 - 5) * 0.1f;
    draw(frame, item, frame.at(frame.x(item), 0, frame.z(item)).rotateY(turn));
  }

  void draw(FrameContext frame, Item item, Matrix4fc transform) {
    place.set(transform);
    Look look = item.kind.look();
    Plant plant = item.plant;
    frame.draw(
        look,
        frame.meshes().item(item.kind),
        place,
        plant == null ? FrameContext.soot(item) : Color.WHITE,
        item.ruined() ? FrameContext.STILL : FrameContext.IDLE,
        item.id);
    if (look.figure() == Figure.POT && look.model().isEmpty()) {
      Color soil =
          item.waterSeconds > 0
              ? Palette.SOIL
              : Palette.SOIL.mix(Palette.CREAM, plant == null ? 0.12f : 0.4f);
      frame.draw(Piece.SOIL, FrameContext.FLAT, frame.from(place).scale(look.scale()), soil);
    }
    if (plant != null) {
      Look leaves = plant.kind.look();
      boolean thrives = item.waterSeconds > 0 && !item.ruined();
      place
          .translate(0, Meshes.SOIL_Y * look.scale(), 0)
          .rotateZ(thrives ? 0.04f * frame.sway(0.4f, item.id) : 0);
      boolean staged = leaves.model().isEmpty();
      if (!staged) {
        place.scale(0.25f + 0.75f * plant.grownShare());
      }
      Color tint = staged || thrives ? Color.WHITE : item.ruined() ? Palette.SOIL : Palette.CRUST;
      frame.draw(
          leaves,
          frame.meshes().plant(item, plant),
          place,
          tint,
          thrives ? FrameContext.IDLE : FrameContext.STILL,
          item.id);
    }
  }
}

package hotplate.codebread.view.world;

import hotplate.api.canvas.Color;
import hotplate.codebread.rules.catalog.Figure;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Look;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Flight;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Plant;
import hotplate.codebread.view.models.AirModels;
import hotplate.codebread.view.models.Galley;
import hotplate.codebread.view.models.Meshes;
import hotplate.codebread.view.models.Palette;
import hotplate.codebread.view.models.Piece;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Loose and carried things, and the plants in pots. */
final class Items {
  private static final float HAND_Y = 0.8f;
  private static final float BOUNCE_SECONDS = 0.25f;

  private final Matrix4f place = new Matrix4f();

  /** An item that nobody carries: on the floor, on a counter or in flight. */
  void drawLoose(FrameContext frame, Item item, AnimationState memory) {
    float x = frame.x(item);
    float z = frame.z(item);
    Flight flight = item.flight;
    if (flight != null) {
      float share = Math.max(0, flight.ticks - 1 + frame.alpha()) / Math.max(1, flight.totalTicks);
      float y = HAND_Y + (1 - share) * share * 3.4f - share * share * 0.5f;
      frame.ring(x, z, 0.22f, Palette.INK);
      float spin = frame.calm() ? 0 : share * 9;
      // What takes both hands is thrown flat, like a plate.
      Matrix4f flying = frame.at(x, y, z).rotateY(spin).rotateX(item.kind.large() ? 0 : spin);
      draw(frame, item, flying.translate(0, -0.15f, 0));
      return;
    }
    // Each lies at an angle of its own, so that a heap can be told from one thing.
    float turn = item.kind.tool() == ItemKind.Tool.POT ? 0 : (item.id * 7 % 11 - 5) * 0.1f;
    float landed = memory.since(frame, Event.Kind.LANDED, item.id) / BOUNCE_SECONDS;
    float bounce = landed < 1 && !frame.calm() ? landed * (1 - landed) : 0;
    float blown = Math.min(1, item.distanceTo(item.previousX, item.previousY) * 25);
    float tumble = blown * frame.sway(2.5f, item.id);
    float y = (item.counter != 0 ? Galley.TOP_Y : 0) + bounce + 0.2f * Math.abs(tumble);
    Matrix4f lying = frame.at(x, y, z).rotateZ(0.35f * tumble);
    draw(
        frame, item, lying.rotateY(item.blows() ? FrameContext.yaw(item.blowX, item.blowY) : turn));
  }

  void draw(FrameContext frame, Item item, Matrix4fc transform) {
    place.set(transform);
    Look look = item.kind.look();
    Plant plant = item.plant;
    if (item.dough != null) {
      float wider = item.kind.large() ? 1 : 1 + 0.4f * item.dough.risen;
      place.scale(wider, 1 + (item.kind.large() ? 1.1f : 0.8f) * item.dough.risen, wider);
    }
    frame.draw(
        look,
        frame.meshes().item(item),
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
    if (look.figure() == Figure.FAN) {
      fan(frame, item);
    }
    if (plant != null) {
      Look leaves = plant.kind.look();
      boolean thrives = item.waterSeconds > 0 && !item.ruined();
      place
          .translate(0, Meshes.SOIL_Y * look.scale(), 0)
          .rotateZ(thrives ? 0.04f * frame.sway(0.4f, item.id) : 0);
      float bend =
          Math.min(
              0.7f,
              0.3f * item.air.density() * (float) Math.hypot(item.air.windX(), item.air.windY()));
      if (bend > 0) {
        float downwind = FrameContext.yaw(item.air.windX(), item.air.windY());
        place
            .rotateY(downwind)
            .rotateX(bend * (1 + 0.25f * frame.sway(5, item.id)))
            .rotateY(-downwind);
      }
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

  private void fan(FrameContext frame, Item fan) {
    Look look = fan.kind.look();
    if (look.model().isEmpty()) {
      Matrix4f rotor =
          frame
              .from(place)
              .scale(look.scale())
              .translate(0, AirModels.FAN_HUB_Y, 0)
              .rotateX((float) Math.toRadians(90 - AirModels.FAN_TILT_DEGREES))
              .rotateY(fan.blows() && !frame.calm() ? frame.seconds() * 17 : 0);
      frame.draw(Piece.ROTOR, FrameContext.PAINT, rotor, Color.WHITE);
    }
    if (fan.blows()) {
      Matrix4f mouth = frame.from(place).translate(0, AirModels.FAN_HUB_Y, 0.3f);
      frame.scene().particles(Effects.FANNED, mouth, frame.seconds(), fan.id);
    }
  }
}

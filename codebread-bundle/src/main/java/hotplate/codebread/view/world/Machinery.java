package hotplate.codebread.view.world;

import hotplate.api.canvas.Color;
import hotplate.codebread.rules.state.AirlockCycle;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.VentMode;
import hotplate.codebread.view.models.Palette;
import hotplate.codebread.view.models.Piece;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** The moving parts of vents and airlocks. */
final class Machinery {
  private static final float HATCH_SECONDS = 0.2f;

  private Machinery() {}

  /** A rotor, and arrows that run out of the vent or into it. */
  static void vent(FrameContext frame, Matrix4fc place, VentMode mode) {
    float way = mode == VentMode.BLOW ? 1 : mode == VentMode.EXTRACT ? -1 : 0;
    float seconds = frame.calm() ? 0 : frame.seconds();
    Matrix4f rotor = frame.from(place).translate(0, 0.085f, 0).rotateY(way * seconds * 6);
    frame.draw(Piece.ROTOR, FrameContext.FLAT, rotor.scale(1.15f, 0.6f, 1.15f), Color.WHITE);
    if (way == 0) {
      return;
    }
    float run = 0.5f + way * (seconds * 0.7f % 1 - 0.5f);
    for (int side = 0; side < 4; side++) {
      Matrix4f arrow =
          frame
              .from(place)
              .rotateY(side * (float) Math.PI / 2)
              .translate(0, 0.015f, -0.62f - 0.2f * run)
              .rotateY(way > 0 ? 0 : (float) Math.PI);
      frame.draw(Piece.CHEVRON, FrameContext.FLAT, arrow, way > 0 ? Palette.SKY : Palette.ORANGE);
    }
    if (way > 0) {
      frame.scene().particles(Effects.FRESH_AIR, place, frame.seconds(), 0);
    }
  }

  /** An outer hatch, from 0, shut, to 1; its beacons flash while it is in use. */
  static void hatch(FrameContext frame, Matrix4fc place, float opening, boolean busy) {
    float gap = 0.46f * opening;
    boolean lit = busy && frame.sway(2.5f, 0) >= 0;
    for (int side = 0; side < 2; side++) {
      float turn = side * (float) Math.PI;
      Matrix4f leaf = frame.from(place).rotateY(turn).translate(gap, 0, 0).scale(1 - 2 * gap, 1, 1);
      frame.draw(Piece.HATCH_LEAF, FrameContext.PAINT, leaf, Color.WHITE);
      frame.draw(
          Piece.BEACON,
          lit ? FrameContext.GLOW : FrameContext.FLAT,
          frame.from(place).rotateY(turn).translate(0.6f, 1.18f, 0).scale(lit ? 1.4f : 1),
          Palette.TOMATO);
    }
  }

  /** How far an airlock's hatch is open in this frame. */
  static float opening(FrameContext frame, Prop airlock, AnimationState memory) {
    AirlockCycle cycle = airlock.cycle;
    boolean open = cycle != null && cycle.open;
    Event.Kind change = open ? Event.Kind.AIRLOCK_OPENED : Event.Kind.AIRLOCK_CLOSED;
    float done = FrameContext.eased(memory.since(frame, change, airlock.id) / HATCH_SECONDS);
    return open ? done : 1 - done;
  }
}

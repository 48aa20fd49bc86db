package hotplate.codebread.view.world;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.scene.Flame;
import hotplate.api.scene.Scene;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.Figure;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Look;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Side;
import hotplate.codebread.rules.state.Bake;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.VentMode;
import hotplate.codebread.view.models.Machines;
import hotplate.codebread.view.models.Palette;
import hotplate.codebread.view.models.Piece;
import org.joml.Matrix4f;

/** Fixtures: furniture, lamps, turbines, and ovens with what is in them. */
final class Props {
  private final Matrix4f place = new Matrix4f();

  /** How many metres from its place a prop, its light or its flame may be seen. */
  static float reach(PropKind kind) {
    return Math.max(
        kind.lightMetres(),
        kind.look().scale() * (kind.role() == PropKind.Role.TURBINE ? 6 : 1.5f));
  }

  /** A prop as it is in a shift. */
  void draw(FrameContext frame, Prop prop, AnimationState memory) {
    String clip =
        prop.ruined() ? FrameContext.STILL : prop.bake != null ? "work" : FrameContext.IDLE;
    draw(frame, prop.kind, prop.x, prop.y, prop.front, FrameContext.soot(prop), clip);
    if (prop.is(PropKind.Role.AIRLOCK)) {
      move(frame, prop.kind, prop.vent, Machinery.opening(frame, prop, memory), prop.cycle != null);
    } else {
      move(frame, prop.kind, prop.ruined() ? VentMode.OFF : prop.vent, 0, false);
    }
    if (prop.ruined()) {
      frame
          .scene()
          .particles(Effects.SPARKS, frame.at(prop.x, 0.9f, prop.y), frame.seconds(), prop.id);
    }
    if (prop.bake != null) {
      bake(frame, prop, prop.bake);
    }
  }

  /** A prop at rest. */
  void draw(
      FrameContext frame, PropKind kind, float x, float z, Side front, Color tint, boolean works) {
    draw(frame, kind, x, z, front, tint, works ? FrameContext.IDLE : FrameContext.STILL);
    move(frame, kind, VentMode.BLOW, 0, false);
  }

  /** The moving parts of the prop that was last drawn. */
  private void move(FrameContext frame, PropKind kind, VentMode vent, float opening, boolean busy) {
    Look look = kind.look();
    if (look.model().isEmpty() && look.figure() == Figure.VENT) {
      Machinery.vent(frame, place, vent);
    } else if (look.model().isEmpty() && look.figure() == Figure.AIRLOCK) {
      Machinery.hatch(frame, place, opening, busy);
    }
  }

  private void draw(
      FrameContext frame, PropKind kind, float x, float z, Side front, Color tint, String clip) {
    Look look = kind.look();
    boolean turbine = kind.role() == PropKind.Role.TURBINE;
    place
        .translation(x, turbine ? -0.1f : 0, z)
        .rotateY(turbine ? 0 : FrameContext.yaw(front.dx(), front.dy()));
    frame.draw(look, frame.meshes().figure(look), place, tint, clip, (int) (x + 3 * z));
    if (clip.equals(FrameContext.STILL)) {
      return;
    }
    Scene scene = frame.scene();
    boolean builtIn = look.model().isEmpty();
    MeshData glow = builtIn ? frame.meshes().glow(look) : null;
    if (glow != null) {
      scene.draw(glow, FrameContext.GLOW, frame.from(place).scale(look.scale()));
    }
    if (builtIn && look.figure() == Figure.OVEN) {
      Matrix4f mouth = frame.from(place).scale(look.scale());
      frame.draw(
          Piece.OVEN_MOUTH,
          FrameContext.FLAT.withEmission(0.4f),
          mouth,
          Palette.CHAR.mix(Palette.TOMATO, 0.2f));
    }
    if (kind.lightMetres() > 0) {
      scene.light(x, 1.3f, z, kind.lightMetres(), Color.rgb(look.rgb()), 0.5f);
    }
    if (turbine) {
      Matrix4f jet =
          frame.from(place).scale(look.scale()).translate(0, 0, Machines.NOZZLE_Z - 0.3f);
      scene.fire(Flame.TURBINE, jet.rotateX((float) Math.PI / 2).scale(1.5f, 3.8f, 1.5f), 1);
    }
  }

  private void bake(FrameContext frame, Prop oven, Bake bake) {
    Scene scene = frame.scene();
    boolean burnt = bake.doneness() == Bake.Doneness.BURNT;
    float flicker = 1 + 0.12f * frame.sway(2.3f, oven.id);
    // The flame shows the air: it roars in oxygen, and sinks without.
    float flame = 0.12f + 0.75f * FrameContext.eased((oven.air.oxygen() - 0.4f) / 0.6f);
    Color heat = burnt ? Palette.TOMATO : Palette.ORANGE;
    place.scale(oven.kind.look().scale());
    if (oven.kind.look().model().isEmpty()) {
      frame.draw(
          Piece.OVEN_MOUTH,
          FrameContext.FLAT.withEmission(0.5f),
          frame.from(place).translate(0, 0, 0.015f),
          heat.mix(Palette.TOMATO, 0.5f).mix(Palette.CHAR, 0.3f));
    }
    scene.light(
        oven.x + oven.front.dx() * 1.2f,
        0.8f,
        oven.y + oven.front.dy() * 1.2f,
        2,
        heat,
        0.55f * flicker);
    scene.fire(
        Hazards.FLAME,
        frame.from(place).translate(0, 0.45f, 0.62f).scale(0.6f, burnt ? 0.9f : flame, 0.6f),
        1);
    scene.particles(
        burnt ? Effects.SMOKE : Effects.STEAM,
        frame.from(place).translate(0, Machines.CHIMNEY_Y, -0.16f),
        frame.seconds(),
        oven.id);
    if (bake.doneness() != Bake.Doneness.RAW) {
      ItemKind pizza = frame.meshes().catalog().item(burnt ? Catalog.BURNT_PIZZA : bake.recipeId);
      place.translate(0, 0.5f, 0.7f).scale(0.7f);
      frame.draw(pizza.look(), frame.meshes().item(pizza), place, Color.WHITE);
    }
  }
}

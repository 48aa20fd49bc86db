package hotplate.codebread.view.world;

import hotplate.api.canvas.Color;
import hotplate.api.scene.Particles;
import hotplate.api.scene.Scene;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.view.models.Palette;
import hotplate.codebread.view.models.Piece;
import java.util.List;
import org.joml.Matrix4f;

/** Shows the wind, which would else push people unseen: streaks, fog, and whatever it carries. */
final class Gales {
  private static final int SCRAPS = 12;
  private static final float SCRAP_SECONDS = 1.1f;
  private static final float RING_SECONDS = 0.5f;
  private static final float LOST_SECONDS = 2.5f;

  private Gales() {}

  static void outflow(FrameContext frame, Outflow flow) {
    Scene scene = frame.scene();
    float strength = flow.strength();
    Color streak = Color.WHITE.withAlpha(Math.min(1, strength * 3));
    scene.particles(
        Effects.GUST.withColors(streak, streak),
        mouth(frame, flow).translate(0, 0, -1.3f).scale(flow.toSpace() ? 0.4f : 1, 1, 1),
        frame.seconds(),
        flow.id());
    // Air cools as it expands, and its damp turns to fog.
    Color fog = Palette.ICE.withAlpha(Math.min(0.75f, strength * (flow.toSpace() ? 1.6f : 0.9f)));
    scene.particles(
        Effects.JET.withColors(fog, fog.withAlpha(0.03f)),
        mouth(frame, flow).translate(0, 0.1f, -0.3f).scale(flow.toSpace() ? 1 : 4, 1, 1),
        frame.seconds(),
        flow.id());
    Particles draught = Effects.DRAUGHT.withColors(streak.withAlpha(streak.alpha() / 4), streak);
    for (int ray = -2; ray <= 2; ray++) {
      Matrix4f start = mouth(frame, flow).translate(0, 0, -0.4f).rotateY(ray * 0.5f);
      scene.particles(
          draught, start.translate(0, 0, -3), frame.seconds() + ray * 0.37f + 1, flow.id() + ray);
    }
    for (int i = 0; i < SCRAPS * strength && !frame.calm(); i++) {
      scrap(frame, flow, i);
    }
  }

  /** A napkin that is drawn toward the opening ever faster, and flung out beyond it. */
  private static void scrap(FrameContext frame, Outflow flow, int index) {
    float rounds = frame.seconds() / SCRAP_SECONDS + index * 0.618f;
    float share = rounds % 1;
    float along = -3.2f + 7.5f * share * share;
    float aside =
        (FrameContext.chance(index, (int) rounds) * 2 - 1) * (0.2f + 0.5f * Math.abs(along));
    float size = Math.min(1, 6 * Math.min(share, 1 - share));
    Matrix4f place =
        mouth(frame, flow)
            .translate(aside, 0.9f * share - 0.35f, along)
            .rotateXYZ(rounds * 9, index, rounds * 6)
            .scale(size);
    Color color = index % 4 == 1 ? Palette.LEAF : index % 4 == 3 ? Palette.TOMATO : Palette.CREAM;
    frame.draw(Piece.SCRAP, FrameContext.FLAT.withEmission(0.3f), place, color);
  }

  /** The first moment of it: a flash, a ring, and a cloud that bursts into the emptiness. */
  static void blowout(FrameContext frame, AnimationState.Blowout blowout) {
    Outflow flow = blowout.flow();
    float age = frame.since(blowout.tick());
    Scene scene = frame.scene();
    if (age < Effects.CLOUD.lifeSeconds()) {
      Color fog = Color.WHITE.withAlpha(0.75f * flow.strength());
      Particles cloud = Effects.CLOUD.withColors(fog, Palette.ICE.withAlpha(0.05f));
      scene.particles(cloud, mouth(frame, flow), age, flow.id());
    }
    if (age < Effects.ICE_DUST.lifeSeconds()) {
      scene.particles(Effects.ICE_DUST, mouth(frame, flow), age, flow.id());
    }
    if (age < RING_SECONDS && !frame.calm()) {
      float share = age / RING_SECONDS;
      float radius = 0.6f + 3.4f * (1 - (1 - share) * (1 - share));
      frame.ring(flow.x(), flow.y(), radius, Palette.ICE.withAlpha(0.7f * (1 - share)));
      scene.light(flow.x(), 1.5f, flow.y(), 4, Palette.ICE, 1.8f * (1 - share));
    }
  }

  /** A gentle breeze through a door that is locked open, from the fresher room. */
  static void draught(FrameContext frame, ShiftState state, Door door) {
    Doorway way = door.way;
    List<RoomState> rooms = state.world().rooms;
    float fall = rooms.get(way.roomBefore()).air.oxygen() - rooms.get(way.roomAfter()).air.oxygen();
    if (door.mode == DoorMode.OPEN && !door.shut() && Math.abs(fall) > 0.03f) {
      Color mist = Color.WHITE.withAlpha(Math.min(0.8f, Math.abs(fall) * 8));
      float yaw = way.eastWest() ? FrameContext.yaw(fall, 0) : FrameContext.yaw(0, fall);
      Matrix4f start = frame.at(way.x(), 0.7f, way.y()).rotateY(yaw).translate(0, 0, -1.2f);
      frame
          .scene()
          .particles(Effects.BREEZE.withColors(mist, mist), start, frame.seconds(), door.id);
    }
  }

  /** An item that tumbles off into space, from the nearest hole or airlock. */
  static void lost(FrameContext frame, ShiftState state, Event event, float ageSeconds) {
    if (ageSeconds > LOST_SECONDS) {
      return;
    }
    float nearest = Float.MAX_VALUE;
    float yaw = 0;
    for (Breach breach : state.world().breaches) {
      float metres = (float) Math.hypot(breach.x() - event.x(), breach.y() - event.y());
      if (metres < nearest) {
        nearest = metres;
        yaw = FrameContext.yaw(-breach.inward.dx(), -breach.inward.dy());
      }
    }
    for (Prop prop : state.world().props) {
      if (prop.is(PropKind.Role.AIRLOCK) && prop.distanceTo(event.x(), event.y()) < nearest) {
        nearest = prop.distanceTo(event.x(), event.y());
        yaw = FrameContext.yaw(-prop.front.dx(), -prop.front.dy());
      }
    }
    ItemKind kind = state.catalog().item(event.what());
    Matrix4f place =
        frame
            .at(event.x(), 0.7f, event.y())
            .rotateY(yaw + (FrameContext.chance(event.subject(), 0) - 0.5f) * 0.5f)
            .translate(0, 0, 5 * ageSeconds)
            .rotateXYZ(ageSeconds * 5, 0, ageSeconds * 3)
            .scale(Math.min(1, LOST_SECONDS - ageSeconds));
    frame.draw(kind.look(), frame.meshes().item(kind), place, Color.WHITE);
  }

  /** The middle of the opening, with +z downwind. */
  private static Matrix4f mouth(FrameContext frame, Outflow flow) {
    return frame.at(flow.x(), 0.7f, flow.y()).rotateY(flow.yaw());
  }
}

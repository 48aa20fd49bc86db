package hotplate.codebread.view.world;

import hotplate.api.canvas.Color;
import hotplate.api.scene.Material;
import hotplate.api.scene.Particles;
import hotplate.api.scene.Scene;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Ship;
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
final class WindEffects {
  private static final Material WHITE_AIR = FrameContext.FLAT.withEmission(0.35f);

  /** Lifts a thing out of the dark wash that a vacuum gets. */
  private static final float ABOVE_WASH = 0.35f;

  private static final int PUFFS = 30;
  private static final float PUFF_SECONDS = 1.1f;
  private static final float PUFF_GAP_SECONDS = 0.022f;
  private static final int STREAKS = 18;
  private static final float STREAK_SECONDS = 0.45f;
  private static final int SCRAPS = 12;
  private static final float SCRAP_SECONDS = 1.1f;
  private static final float RING_SECONDS = 0.5f;
  private static final float LOST_SECONDS = 2.5f;

  private WindEffects() {}

  static void outflow(FrameContext frame, Ship ship, Outflow flow) {
    float strength = flow.strength();
    Color mist = Color.WHITE.withAlpha(Math.min(1, strength * 3));
    frame
        .scene()
        .particles(
            Effects.GUST.withColors(mist, mist),
            mouth(frame, flow).translate(0, 0, -1.3f).scale(flow.toSpace() ? 0.4f : 1, 1, 1),
            frame.seconds(),
            flow.id());
    if (flow.toSpace()) {
      Color fog = Palette.ICE.withAlpha(0.25f + 0.6f * strength);
      Particles jet = Effects.JET.withColors(fog, fog.withAlpha(0.05f));
      frame.scene().particles(jet, mouth(frame, flow), frame.seconds(), flow.id());
    }
    for (int i = 0; i < STREAKS * Math.sqrt(strength); i++) {
      streak(frame, ship, flow, i);
    }
    for (int i = 0; i < SCRAPS * strength && !frame.calm(); i++) {
      scrap(frame, flow, i);
    }
  }

  /** A line of wind that runs from across the room to the opening, or fans out beyond it. */
  private static void streak(FrameContext frame, Ship ship, Outflow flow, int index) {
    float rounds = frame.seconds() / STREAK_SECONDS + index * 0.618f;
    float share = rounds % 1;
    float angle = (FrameContext.chance(index, (int) rounds) * 2 - 1) * 1.1f;
    boolean leaves = index % 3 == 0;
    float length = 1.7f * (float) Math.sin(share * Math.PI);
    Matrix4f place =
        mouth(frame, flow)
            .translate(0, ABOVE_WASH, 0)
            .rotateY(leaves ? angle * 0.45f : angle)
            .translate(0, 0, leaves ? 0.3f + 3.4f * share : -3.8f + 3.6f * share * share)
            .scale(1.3f, 1, length + 0.01f);
    float side = leaves ? 1.2f : -1.2f;
    int room =
        ship.roomAt(
            flow.x() + side * (float) Math.sin(flow.yaw()),
            flow.y() + side * (float) Math.cos(flow.yaw()));
    if (ship.roomAt(place.m30(), place.m32()) == room) {
      frame.draw(Piece.STREAK, WHITE_AIR, place, Color.WHITE);
    }
  }

  /** A puff of the fog that air turns to as it expands: it is shot out, slows, swells and melts. */
  private static void puff(FrameContext frame, Outflow flow, int index, float ageSeconds) {
    float share = (ageSeconds - index * PUFF_GAP_SECONDS) / PUFF_SECONDS;
    if (share <= 0 || share >= 1) {
      return;
    }
    float flown = 1 - (1 - share) * (1 - share) * (1 - share);
    float reach = (2 + 2.6f * FrameContext.chance(index, 1)) * (flow.toSpace() ? 1.5f : 1);
    float size = (0.25f + 0.3f * FrameContext.chance(index, 2)) * (1.2f - 0.6f * index / PUFFS);
    Matrix4f place =
        mouth(frame, flow)
            .rotateY((FrameContext.chance(index, flow.id()) * 2 - 1) * 0.9f)
            .translate(0, ABOVE_WASH + 0.5f * flown * FrameContext.chance(index, 3), reach * flown)
            .rotateXYZ(index, share * 2 + index, 0)
            .scale(size * (0.3f + flown) * FrameContext.eased(1.6f * (1 - share)) + 0.001f);
    frame.draw(Piece.PUFF, WHITE_AIR, place, Color.WHITE.mix(Palette.ICE, index % 3 * 0.5f));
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
            .translate(aside, 1.3f * share - 0.3f, along)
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
    for (int i = 0; i < PUFFS * flow.strength(); i++) {
      puff(frame, flow, i, age);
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

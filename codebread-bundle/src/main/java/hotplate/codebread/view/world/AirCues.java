package hotplate.codebread.view.world;

import hotplate.api.canvas.Color;
import hotplate.api.fluid.Air;
import hotplate.api.scene.AirOverlay;
import hotplate.api.scene.AirTint;
import hotplate.api.scene.Material;
import hotplate.api.scene.Smoke;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.air.Pace;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.view.models.Creatures;
import hotplate.codebread.view.models.Floors;
import hotplate.codebread.view.models.Palette;
import hotplate.codebread.view.models.Piece;
import java.util.List;

/**
 * Shows what the air is like. Each kind has a colour and a cue that is no colour: darkness for too
 * little oxygen, rising rings for carbon dioxide, wavy lines for warmth, frost for a vacuum.
 */
final class AirCues {
  private static final Color DARK = Color.rgb(0x0b1440).withAlpha(0.66f);
  private static final Color STALE = Color.rgb(0xb78cff);
  private static final Color WARM = Color.rgb(0xffb35c);
  private static final Color SMOKE = Color.rgb(0x57525f);
  private static final Material MOTE = FrameContext.FLAT.withEmission(0.45f);

  /** How far above the warning the dark sets in. */
  private static final float DUSK_OXYGEN = 0.07f;

  private static final float TILES_PER_MOTE = 4;
  private static final int MOST_MOTES = 14;
  private static final float MOTE_SECONDS = 3.2f;

  /** Smoke thinner than this is not drawn, which spares a software driver a whole pass. */
  private static final float VISIBLE_SMOKE = 0.15f;

  private AirCues() {}

  /** The tint of a room's floor, which costs nothing to draw and leaves the furniture alone. */
  static Color floor(ShiftState state, Room room) {
    AirSample air = state.world().rooms.get(room.index()).air;
    return Floors.tint(room)
        .mix(STALE, 0.3f * Pace.staleness(state, air))
        .mix(WARM, 0.36f * Math.min(1, air.heat() / state.knob(Knob.WARM_HEAT)));
  }

  /** With {@code flow}, the air shows its cells, its wind and its gases in patterns. */
  static void draw(FrameContext frame, Visibility visibility, ShiftState state, boolean flow) {
    // The dark ends at the neck, so that the crew can be told apart in the worst air.
    float ceilingY = flow ? 3 : Creatures.NECK_Y + 0.04f;
    var overlay = new AirOverlay(state.air().view(), 0, 0, (float) Air.CELL_METRES, ceilingY, flow);
    if (flow) {
      frame.scene().air(overlay);
      return;
    }
    float dusk = state.knob(Knob.WARN_OXYGEN) + DUSK_OXYGEN;
    if (showsThinAir(visibility, state, dusk)) {
      AirTint dark = AirTint.THIN_AIR.withRange(dusk, dusk - 0.33f).withColor(DARK);
      frame.scene().air(overlay, List.of(dark.withoutPattern()));
    }
    float warm = state.knob(Knob.WARM_HEAT);
    smoke(frame, state);
    for (Room room : state.ship().rooms()) {
      AirSample air = state.world().rooms.get(room.index()).air;

      motes(
          frame,
          visibility,
          room,
          Piece.BUBBLE,
          Pace.staleness(state, air),
          Palette.PLUM.mix(Palette.HULL, 0.15f));
      motes(
          frame, visibility, room, Piece.SHIMMER, air.heat() / warm * 1.3f - 0.5f, Palette.ORANGE);
      motes(frame, visibility, room, Piece.FROST, 1 - air.density() / 0.45f, Palette.ICE);
    }
  }

  /**
   * The overlay is a pass over the whole picture, so it is left out while it would show nothing.
   */
  private static boolean showsThinAir(Visibility visibility, ShiftState state, float dusk) {
    for (Room room : state.ship().rooms()) {
      RoomState now = state.world().rooms.get(room.index());
      if ((now.air.oxygen() < dusk || now.breached || now.burning || now.venting)
          && room.tiles().stream().anyMatch(tile -> visibility.sees(tile.x(), tile.y(), -1))) {
        return true;
      }
    }
    return state.world().crew.stream().anyMatch(person -> person.air.oxygen() < dusk);
  }

  private static void smoke(FrameContext frame, ShiftState state) {
    float thickest = 0;
    for (RoomState room : state.world().rooms) {
      thickest = Math.max(thickest, room.air.smoke());
    }
    for (Body body : state.bodies()) {
      thickest = Math.max(thickest, body.burning() ? 1 : 0);
    }
    float shown = FrameContext.eased((thickest - VISIBLE_SMOKE) / VISIBLE_SMOKE);
    if (shown > 0) {
      frame
          .scene()
          .smoke(
              Smoke.of(state.air().view(), (float) Air.CELL_METRES)
                  .withHeight(1.3f)
                  .showing(state.air().view(Atmosphere.SMOKE), SMOKE, 2.2f * shown));
    }
  }

  /** Marks that swell, rise and vanish all over a room; more of them as a strength nears 1. */
  private static void motes(
      FrameContext frame,
      Visibility visibility,
      Room room,
      Piece piece,
      float strength,
      Color color) {
    List<Spot> tiles = room.tiles();
    float count = Math.min(1, strength) * Math.min(MOST_MOTES, tiles.size() / TILES_PER_MOTE);
    int seed = room.index() * 1000 + (piece == Piece.BUBBLE ? 0 : piece == Piece.FROST ? 100 : 200);
    for (int i = 0; i < count; i++) {
      float rounds = (frame.calm() ? 0.3f : frame.seconds() / MOTE_SECONDS) + i * 0.618f;
      Spot tile = tiles.get((int) (FrameContext.chance(seed + i, (int) rounds) * tiles.size()));
      if (visibility.sees(tile.x(), tile.y(), 0)) {
        float share = rounds % 1;
        float size = Math.min(1, count - i) * FrameContext.eased(3 * Math.min(share, 1 - share));
        float x = tile.x() + 0.12f * frame.sway(0.5f, i) + i % 3 * 0.2f - 0.2f;
        frame.draw(
            piece, MOTE, frame.at(x, 0.9f + 0.6f * share, tile.y() + 0.4f).scale(size), color);
      }
    }
  }
}

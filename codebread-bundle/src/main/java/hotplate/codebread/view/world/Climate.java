package hotplate.codebread.view.world;

import hotplate.codebread.rules.air.Pace;
import hotplate.api.canvas.Color;
import hotplate.api.fluid.Air;
import hotplate.api.scene.AirOverlay;
import hotplate.api.scene.AirTint;
import hotplate.api.scene.Material;
import hotplate.api.scene.Smoke;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.view.models.Creatures;
import hotplate.codebread.view.models.Palette;
import hotplate.codebread.view.models.Piece;
import java.util.List;

/**
 * Shows what the air is like. Each kind has a faint wash and a cue that is no colour: darkness for
 * too little oxygen, rising rings for carbon dioxide, wavy lines for warmth, frost for a vacuum.
 */
final class Climate {
  private static final Color DARK = Color.rgb(0x0b1440).withAlpha(0.66f);
  private static final Color STALE = Color.rgb(0x9a5cff).withAlpha(0.13f);
  private static final Color WARM = Color.rgb(0xff9a2e).withAlpha(0.17f);
  private static final Color SMOKE = Color.rgb(0x57525f);
  private static final Material MOTE = FrameContext.FLAT.withEmission(0.45f);

  private static final float TILES_PER_MOTE = 4;
  private static final int MOST_MOTES = 14;
  private static final float MOTE_SECONDS = 3.2f;

  /** Smoke thinner than this is not drawn, which spares a software driver a whole pass. */
  private static final float VISIBLE_SMOKE = 0.15f;

  private Climate() {}

  /** With {@code flow}, the air shows its cells, its wind and its gases in patterns. */
  static void draw(FrameContext frame, Visibility visibility, ShiftState state, boolean flow) {
    // The wash ends at the neck, so that the crew can be told apart in the worst air.
    float ceilingY = flow ? 3 : Creatures.NECK_Y + 0.04f;
    var overlay = new AirOverlay(state.air().view(), 0, 0, (float) Air.CELL_METRES, ceilingY, flow);
    if (flow) {
      frame.scene().air(overlay);
      return;
    }
    float warn = state.knob(Knob.WARN_OXYGEN);
    float fresh = state.knob(Knob.FRESH_CARBON_DIOXIDE);
    float stale = Math.max(fresh + 0.05f, state.knob(Knob.STALE_CARBON_DIOXIDE));
    float warm = state.knob(Knob.WARM_HEAT);
    frame
        .scene()
        .air(
            overlay,
            List.of(
                AirTint.THIN_AIR
                    .withRange(warn + 0.12f, warn - 0.25f)
                    .withColor(DARK)
                    .withoutPattern(),
                AirTint.STALE_AIR.withRange(fresh, stale).withColor(STALE).withoutPattern(),
                AirTint.of(state.air().view(Atmosphere.HEAT), warm / 4, warm * 1.5f, WARM)
                    .withoutPattern()));
    smoke(frame, state);
    for (Room room : state.ship().rooms()) {
      AirSample air = state.world().rooms.get(room.index()).air;
      
      motes(frame, visibility, room, Piece.BUBBLE, Pace.staleness(state, air), Palette.PLUM.mix(Palette.HULL, 0.15f));
      motes(
          frame, visibility, room, Piece.SHIMMER, air.heat() / warm * 1.3f - 0.5f, Palette.ORANGE);
      motes(frame, visibility, room, Piece.FROST, 1 - air.density() / 0.45f, Palette.ICE);
    }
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

package hotplate.qubi.view;

import hotplate.api.canvas.Color;
import hotplate.api.scene.Lighting;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Special;
import hotplate.qubi.tiles.Colour;
import java.util.List;
import org.joml.Vector3f;

/** The colours that are the same in every {@link Look}. */
final class Palette {
  static final Color NIGHT = Color.rgb(0x16213c);
  static final Color ICE = Color.rgb(0x6fc0f0);
  static final Color GLINT = Color.rgb(0xcdeeff);
  static final Color GRASS = Color.rgb(0x6db548);
  static final Color TUFT = Color.rgb(0x4a9436);
  static final Color ROCK = Color.rgb(0x80502f);
  static final Color SNOW = Color.rgb(0xe9f1fb);
  static final Color BASE = Color.rgb(0x2f6aa8);
  static final Color FINISH = Color.rgb(0xc22a36);
  static final Color CHALK = Color.rgb(0xfbf7ee);
  static final Color GOLD = Color.rgb(0xffc233);
  static final Color WOOD = Color.rgb(0xe9c085);
  static final Color IRON = Color.rgb(0x3a4150);
  static final Color MARBLE = Color.rgb(0xe4ddcf);
  static final Color ORANGE = Color.rgb(0xf59a3c);
  static final Color VIOLET = Color.rgb(0x3a2578);
  static final Color ABYSS = Color.rgb(0x070b18);

  /** None is one of the cube's colours, which a teleporter does not care about. */
  private static final List<Color> PORTALS =
      List.of(Color.rgb(0xf07ae8), Color.rgb(0xffd966), Color.rgb(0x8ff5ea));

  static final Lighting LIGHT =
      Lighting.DAY
          .withBackground(NIGHT)
          .withAmbient(Color.rgb(0xa9b4d0), Color.rgb(0x8c8a94))
          .withSun(new Vector3f(-0.42f, 0.8f, 0.36f), Color.rgb(0xfff0d8), 0.85f);

  private Palette() {}

  static Color of(Colour colour) {
    return switch (colour) {
      case RED -> Color.rgb(0xf2453d);
      case GREEN -> Color.rgb(0x12a558);
      case BLUE -> Color.rgb(0x2458e6);
    };
  }

  /** Of a pair of teleporters. */
  static Color portal(int pair) {
    return PORTALS.get(pair % PORTALS.size());
  }

  /** A tile's colour on a small map. */
  static Color of(Level level, int x, int y) {
    if (level.piece(x, y) != null && level.width() * level.height() > MiniMap.MOST_SINGLE_TILES) {
      return IRON;
    }
    Special special = level.special(x, y);
    if (special != null) {
      return special.kind().mapColor();
    }
    return switch (level.terrain(x, y)) {
      case SLIPPERY -> ICE;
      case DRY -> GRASS;
      case OBSTACLE -> ROCK;
    };
  }
}

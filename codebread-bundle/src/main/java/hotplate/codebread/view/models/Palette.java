package hotplate.codebread.view.models;

import hotplate.api.canvas.Color;

/** Every colour of the game. Floors keep clear of violet, which belongs to stale air. */
public final class Palette {
  public static final Color SPACE = Color.rgb(0x0a0e22);
  public static final Color INK = Color.rgb(0x20263b);
  public static final Color HULL = Color.rgb(0x39466b);
  public static final Color SLATE = Color.rgb(0x5b6c94);
  public static final Color STEEL = Color.rgb(0xaab6ca);
  public static final Color CREAM = Color.rgb(0xf4ecd9);
  public static final Color SKIN = Color.rgb(0xf2bf96);
  public static final Color TOMATO = Color.rgb(0xe8472e);
  public static final Color ORANGE = Color.rgb(0xf58a2e);
  public static final Color CHEESE = Color.rgb(0xffcb3d);
  public static final Color CRUST = Color.rgb(0xdba05a);
  public static final Color CLAY = Color.rgb(0xc9693f);
  public static final Color WOOD = Color.rgb(0xa9743f);
  public static final Color SOIL = Color.rgb(0x4d3222);
  public static final Color LEAF = Color.rgb(0x58bd4c);
  public static final Color MOSS = Color.rgb(0x2f8447);
  public static final Color TEAL = Color.rgb(0x2cb9ad);
  public static final Color SKY = Color.rgb(0x46a5f5);
  public static final Color ICE = Color.rgb(0xbfeaff);
  public static final Color PLUM = Color.rgb(0xa877e8);
  public static final Color CHAR = Color.rgb(0x2a2220);

  private Palette() {}

  /** The colour of a crew member, counted from 0. */
  public static Color crew(int seat) {
    return switch (seat % 4) {
      case 0 -> TOMATO;
      case 1 -> SKY;
      case 2 -> CHEESE;
      default -> PLUM;
    };
  }

  /** A darker shade, which leans to blue as shadows do. */
  public static Color shade(Color color, float share) {
    return color.mix(INK, share);
  }
}

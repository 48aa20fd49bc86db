package hotplate.qubi.view;

import hotplate.api.audio.Music;
import hotplate.api.canvas.Color;
import hotplate.api.scene.Lighting;
import hotplate.api.ui.Theme;
import java.util.List;
import java.util.Locale;

/** The colours, the scenery and the music of a chapter. What a tile means never depends on them. */
enum Look {
  ICE("Ice", 0x16213c, 0x3b62b0, 0x46588c, 0x80502f, 0xe9f1fb, 0x2f7d6d, Prop.FIR, Tune.FROST),
  DRY_GROUND(
      "Dry ground",
      0x112e33,
      0x2f8f7a,
      0x6b5a48,
      0x80502f,
      0xb9dc8a,
      0x4fa23c,
      Prop.TREE,
      Tune.MEADOW),
  COLOURS(
      "Colours",
      0x261a42,
      0x8a4fc8,
      0x584489,
      0x7a4e45,
      0xe6dcfa,
      0xc98cf5,
      Prop.CRYSTAL,
      Tune.PRISM),
  ALL_TOGETHER(
      "All together",
      0x0e1c2e,
      0x25b592,
      0x3e5068,
      0x75543c,
      0xf2f6fb,
      0x66748f,
      Prop.PEAK,
      Tune.FROST),
  GATES("Gates", 0x331d2b, 0xd0683c, 0x94583f, 0x8a4c30, 0xf3dcb2, 0xe3b983, Prop.ARCH, Tune.PRISM),
  TELEPORTERS(
      "Teleporters",
      0x110f2b,
      0x4a3ad0,
      0x342f63,
      0x5e4a5e,
      0x9f9ade,
      0x55e6d2,
      Prop.MUSHROOM,
      Tune.PRISM),
  SNOW("Snow", 0x26344d, 0x8fa9d6, 0x5b6b8a, 0x6e5140, 0xffffff, 0xd5e8f0, Prop.FIR, Tune.FROST),
  PAINT(
      "Paint", 0x351a38, 0xdd5f9d, 0x7c4a70, 0x7b4b3a, 0xfde3ec, 0xf59ac0, Prop.TREE, Tune.MEADOW),
  PILLARS(
      "Pillars",
      0x0e2c3f,
      0x28a0c4,
      0x587b88,
      0x79583d,
      0xe8e2cd,
      0xf1ead6,
      Prop.COLUMN,
      Tune.FROST),
  TURNTABLES(
      "Turntables",
      0x1f2740,
      0xe0a23c,
      0x766238,
      0x7c5030,
      0xf0dc8c,
      0xd65a43,
      Prop.WINDMILL,
      Tune.CLOCKWORK),
  SWITCHES(
      "Switches",
      0x161d24,
      0x4c7f8f,
      0x3d4a56,
      0x70503c,
      0xa9b8c2,
      0xffcf5e,
      Prop.LANTERN,
      Tune.CLOCKWORK),
  CRATES(
      "Crates", 0x2e1b16, 0xc25a22, 0x6a4434, 0x624a44, 0xe8b877, 0xe2752b, Prop.TREE, Tune.MEADOW);

  /** A piece of music in the game's pack. */
  enum Tune {
    FROST,
    MEADOW,
    PRISM,
    CLOCKWORK,
    ENDING;

    Music music() {
      return Music.asset("qubi:assets/" + name().toLowerCase(Locale.ROOT) + ".ogg").withFade(2.5f);
    }
  }

  private static final List<Look> ALL = List.of(values());

  private final String chapter;
  private final int sky;
  private final int glow;
  private final int wall;
  private final int rock;
  private final int rim;
  private final int foliage;
  private final Prop prop;
  private final Tune tune;

  Look(
      String chapter,
      int sky,
      int glow,
      int wall,
      int rock,
      int rim,
      int foliage,
      Prop prop,
      Tune tune) {
    this.chapter = chapter;
    this.sky = sky;
    this.glow = glow;
    this.wall = wall;
    this.rock = rock;
    this.rim = rim;
    this.foliage = foliage;
    this.prop = prop;
    this.tune = tune;
  }

  /** The look of one of the campaign's titles; any other title picks one, always the same. */
  static Look of(String chapter) {
    return ALL.stream()
        .filter(look -> look.isOf(chapter))
        .findFirst()
        .orElseGet(() -> inTurn(chapter.hashCode()));
  }

  static Look inTurn(int number) {
    return ALL.get(Math.floorMod(number, ALL.size()));
  }

  /** Whether it was made for the chapter with this title. */
  boolean isOf(String title) {
    return chapter.equalsIgnoreCase(title);
  }

  Color sky() {
    return Color.rgb(sky);
  }

  /** Of the haze behind the board. */
  Color glow() {
    return Color.rgb(glow);
  }

  Color wall() {
    return Color.rgb(wall);
  }

  /** Of the obstacles. */
  Color rock() {
    return Color.rgb(rock);
  }

  /** Of the top of the wall, and of the islands. */
  Color rim() {
    return Color.rgb(rim);
  }

  /** The main colour of its {@link #prop}. */
  Color foliage() {
    return Color.rgb(foliage);
  }

  Prop prop() {
    return prop;
  }

  Tune tune() {
    return tune;
  }

  Lighting lighting() {
    return Palette.LIGHT.withBackground(sky());
  }

  /** The widgets, tinted to go with the sky. */
  Theme theme() {
    Theme plain = Theme.DEFAULT;
    return new Theme(
        sky().mix(Color.WHITE, 0.05f),
        sky().mix(glow(), 0.14f).mix(Color.WHITE, 0.07f),
        plain.text(),
        glow().mix(Color.rgb(0xc9cfdd), 0.8f),
        plain.accent(),
        plain.onAccent(),
        plain.warning());
  }
}

package hotplate.assets.font;

import hotplate.api.asset.Font;
import hotplate.api.asset.Glyph;
import hotplate.api.asset.ShapedText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A font with its fallbacks, and the lines that it set lately. */
final class Typeface implements Font, Runs.Faces {
  /** Lines are kept until about twice so many characters have been set after them. */
  private static final int KEPT_CHARACTERS = 50_000;

  /** What keeping a line costs beside its characters, in characters. */
  private static final int LINE_COST = 8;

  private static final Glyph BLANK = new Glyph(0, 0, 0, 0, new byte[0]);

  private final Fonts fonts;
  private final Face own;
  private final Weight weight;
  private final float capHeightEm;
  private final Map<String, Face> chosen = new HashMap<>();
  private final Map<Integer, String> texts = new HashMap<>();
  private Map<String, ShapedText> recent = new HashMap<>();
  private Map<String, ShapedText> older = new HashMap<>();
  private int recentCharacters;

  Typeface(Fonts fonts, FontFile file, Weight weight) {
    this.fonts = fonts;
    this.weight = weight;
    own = file.face(weight);
    capHeightEm = own.capHeightEm();
  }

  @Override
  public float ascentEm() {
    return own.extentEm(true);
  }

  @Override
  public float descentEm() {
    return own.extentEm(false);
  }

  @Override
  public float capHeightEm() {
    return capHeightEm;
  }

  @Override
  public float advanceEm(int codePoint) {
    return shape(text(codePoint)).widthEm();
  }

  @Override
  public float kerningEm(int leftCodePoint, int rightCodePoint) {
    ShapedText pair = shape(text(leftCodePoint) + text(rightCodePoint));
    return pair.glyphs().size() == 2
        ? pair.widthEm() - advanceEm(leftCodePoint) - advanceEm(rightCodePoint)
        : 0;
  }

  @Override
  public Glyph glyph(int codePoint) {
    List<ShapedText.Placed> glyphs = shape(text(codePoint)).glyphs();
    return glyphs.isEmpty() ? BLANK : glyphs.get(0).glyph().get();
  }

  private String text(int codePoint) {
    return texts.computeIfAbsent(codePoint, Character::toString);
  }

  @Override
  public ShapedText shape(String text) {
    own.file.requireOpen();
    ShapedText line = recent.get(text);
    if (line == null) {
      line = older.get(text);
      if (line == null) {
        line = Shaper.shape(text, this, fonts.language(), fonts.outlines());
      }
      if (recentCharacters > KEPT_CHARACTERS) {
        age();
      }
      recent.put(text, line);
      recentCharacters += text.length() + LINE_COST;
    }
    return line;
  }

  private void age() {
    older = recent;
    recent = new HashMap<>();
    recentCharacters = 0;
    chosen.clear();
    texts.clear();
  }

  /** Drops all that was worked out from the fallbacks or the language. */
  void forget() {
    age();
    older.clear();
  }

  @Override
  public @Nullable Face showing(String character) {
    Face face = chosen.get(character);
    if (face == null && !chosen.containsKey(character)) {
      face = own.shows(character) ? own : fonts.fallback(character, weight);
      String letter = Character.toString(character.codePointAt(0));
      if (face == null && !letter.equals(character)) {
        face = showing(letter);
      }
      chosen.put(character, face);
    }
    return face;
  }

  @Override
  public Face withBox() {
    return fonts.inter(weight).face(weight);
  }
}

package hotplate.assets.font;

import hotplate.api.asset.Font;
import hotplate.api.asset.Font.Weight;
import hotplate.api.content.Content;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Owns every font that is open, and lists where a character is looked for. It reads a file only
 * when a character needs it. Use it on one thread.
 */
public final class Fonts implements AutoCloseable {
  private final PackFonts packs;
  private final SystemFonts system;
  private final Map<Weight, FontFile> inter = new EnumMap<>(Weight.class);

  private final Map<String, Typeface> regular = new HashMap<>();
  private final Map<String, Typeface> bold = new HashMap<>();

  private @Nullable FontFile eastAsian;
  private @Nullable OutlineReader outlines;
  private Locale locale = Locale.getDefault(Locale.Category.DISPLAY);

  /** Falls back on this machine's fonts too, and warns once of each broken font of a pack. */
  public Fonts(Content content, Consumer<String> warnings) {
    this(content, warnings, SystemFonts::usualFolders);
  }

  Fonts(Content content, Consumer<String> warnings, Supplier<List<Path>> systemFolders) {
    packs = new PackFonts(content, warnings);
    system = new SystemFonts(systemFolders);
  }

  /** A pack's font, or the platform's for an empty id or one that is broken or missing. */
  public Font font(String id, Weight weight) {
    Map<String, Typeface> byId = weight == Weight.BOLD ? bold : regular;
    Typeface typeface = byId.get(id);
    if (typeface == null) {
      FontFile file = id.isEmpty() ? null : packs.open(id);
      typeface = new Typeface(this, file == null ? inter(weight) : file, weight);
      byId.put(id, typeface);
    }
    return typeface;
  }

  /** Follows edits to packs' fonts, and a change of language. Call it between frames. */
  public void refresh() {
    Locale now = Locale.getDefault(Locale.Category.DISPLAY);
    boolean edited = packs.closeIfEdited();
    if (edited || !now.equals(locale)) {
      locale = now;
      for (Map<String, Typeface> byId : List.of(regular, bold)) {
        byId.values().forEach(Typeface::forget);
        byId.keySet().removeIf(id -> !id.isEmpty());
      }
    }
  }

  /**
   * The first font that shows a character. The shipped ones come first, so that installing a pack
   * changes no text that was readable before.
   */
  @Nullable Face fallback(String character, Weight weight) {
    FontFile file = inter(weight);
    if (!file.face(weight).shows(character)) {
      file = eastAsian().face(Weight.REGULAR).shows(character) ? eastAsian() : null;
    }
    file = file == null ? packs.showing(character) : file;
    file = file == null ? system.showing(character) : file;
    return file == null ? null : file.face(weight);
  }

  FontFile inter(Weight weight) {
    FontFile file = inter.get(weight);
    if (file == null) {
      file = FontFile.inter(weight);
      inter.put(weight, file);
    }
    return file;
  }

  private FontFile eastAsian() {
    if (eastAsian == null) {
      eastAsian = FontFile.eastAsian();
    }
    return eastAsian;
  }

  OutlineReader outlines() {
    if (outlines == null) {
      outlines = new OutlineReader();
    }
    return outlines;
  }

  String language() {
    return locale.toLanguageTag();
  }

  /** Frees all native memory. Fonts that were handed out then refuse to be used. */
  @Override
  public void close() {
    regular.clear();
    bold.clear();
    packs.close();
    system.close();
    inter.values().forEach(FontFile::close);
    inter.clear();
    if (eastAsian != null) {
      eastAsian.close();
      eastAsian = null;
    }
    if (outlines != null) {
      outlines.close();
      outlines = null;
    }
  }
}

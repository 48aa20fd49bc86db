package hotplate.packs;

import hotplate.api.toml.Table;
import hotplate.api.toml.TomlFile;

/** What a pack.toml tells people, which only an index needs. */
public record PackAbout(String name, String summary, String author, String license) {
  /** Reads the text of a pack.toml, and leaves out what is wrong in it. */
  public static PackAbout parse(String text) {
    Table root = TomlFile.parse(PackPaths.MANIFEST, text).root();
    return new PackAbout(
        root.string("name", ""),
        root.string("description", ""),
        String.join(", ", root.strings("author")),
        root.string("license", ""));
  }
}

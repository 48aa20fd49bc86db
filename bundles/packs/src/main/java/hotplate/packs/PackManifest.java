package hotplate.packs;

import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.toml.Table;
import hotplate.api.toml.TomlFile;
import hotplate.api.toml.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.osgi.framework.Version;
import org.osgi.framework.VersionRange;

/** What pack.toml says. */
record PackManifest(String id, String name, Version version, List<Requirement> requires) {
  private static final int FORMAT = 1;
  private static final int ID_CHARACTERS = 64;
  private static final int NAME_CHARACTERS = 200;
  private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9_-]*(\\.[a-z0-9_-]+)*");

  /** Reads as much as it can, with stand-ins for the rest, and adds what is wrong to a list. */
  static PackManifest read(ContentFile source, List<Problem> problems) {
    TomlFile file = TomlFile.read(source);
    Table root = file.root();
    int format = root.integer("format", FORMAT, 1, Integer.MAX_VALUE);
    String id = root.require("id").flatMap(PackManifest::id).orElse("unnamed");
    String name = root.require("name").flatMap(PackManifest::name).orElse(id);
    Version version =
        root.require("version").flatMap(PackManifest::version).orElse(Version.emptyVersion);
    // These are for people who open the file.
    root.string("description", "");
    root.strings("author");
    root.string("license", "");
    List<Requirement> requires = new ArrayList<>();
    addRequirements("", root.table("requires"), requires);
    if (format > FORMAT) {
      problems.add(
          new Problem(
              source.origin(),
              root.line("format"),
              "this pack is in format " + format + ", and this Hotplate reads format " + FORMAT,
              "update Hotplate"));
    } else {
      problems.addAll(file.problems());
    }
    return new PackManifest(id, name, version, List.copyOf(requires));
  }

  String symbolicName() {
    return "hotplate.pack." + id;
  }

  private static Optional<String> id(Value value) {
    return value
        .string()
        .map(text -> text.strip().toLowerCase(Locale.ROOT))
        .filter(
            id -> {
              boolean valid = id.length() <= ID_CHARACTERS && ID.matcher(id).matches();
              if (!valid) {
                value.report(
                    "\"" + id + "\" cannot be an id",
                    "use up to "
                        + ID_CHARACTERS
                        + " letters from a to z, digits and hyphens, such as \"winter-levels\"");
              }
              return valid;
            });
  }

  private static Optional<String> name(Value value) {
    return value
        .string()
        .map(String::strip)
        .filter(
            name -> {
              boolean valid =
                  !name.isEmpty()
                      && name.length() <= NAME_CHARACTERS
                      && name.chars().noneMatch(Character::isISOControl);
              if (!valid) {
                value.report(
                    "this cannot be a name",
                    "write one line of 1 to " + NAME_CHARACTERS + " characters");
              }
              return valid;
            });
  }

  private static Optional<Version> version(Value value) {
    return value
        .string()
        .flatMap(
            text -> {
              try {
                return Optional.of(new Version(text.strip()));
              } catch (IllegalArgumentException e) {
                value.report(
                    "\"" + text + "\" is not a version", "write three numbers, such as \"1.0.0\"");
                return Optional.empty();
              }
            });
  }

  // Without its quotes, hotplate.qubi is the key qubi in a table called hotplate.
  private static void addRequirements(String prefix, Table table, List<Requirement> requires) {
    for (Value value : table.values()) {
      String name = prefix + value.key().strip().toLowerCase(Locale.ROOT);
      if (value.isTable()) {
        addRequirements(name + ".", value.table().orElseThrow(), requires);
      } else {
        value
            .string()
            .flatMap(text -> range(value, text))
            .ifPresent(range -> requires.add(new Requirement(name, range, value.line())));
      }
    }
  }

  private static Optional<VersionRange> range(Value value, String text) {
    try {
      var range = new VersionRange(text.strip());
      if (!range.isEmpty()) {
        return Optional.of(range);
      }
      value.report("no version lies in the range \"" + text + "\"", "put the lower version first");
    } catch (IllegalArgumentException e) {
      value.report(
          "\"" + text + "\" is not a range of versions",
          "write \"1.2\" for 1.2 or newer, or \"[1.2,2)\" for 1.2 or newer but below 2");
    }
    return Optional.empty();
  }
}

package hotplate.packs;

import hotplate.api.problem.Problem;
import hotplate.api.words.Text;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Version;
import org.osgi.framework.VersionRange;

/**
 * One line of {@code [requires]}.
 *
 * @param name a bundle's symbolic name, or a pack's id
 */
public record Requirement(String name, VersionRange range, int line) {
  static final String ABSENT = Text.mark("it is not installed");

  /** The bundle's name or the pack's id, without the prefix that a pack's jar has. */
  public String id() {
    return name.replaceFirst("^hotplate\\.pack\\.", "");
  }

  /** Such as "qubi 1.2 or newer". */
  public String inWords() {
    return shortName() + " " + rangeInWords();
  }

  private String shortName() {
    return name.replaceFirst("^hotplate\\.(pack\\.)?", "");
  }

  /** The version of the installed bundle or pack of that name, and whether it runs. */
  record Candidate(Version version, boolean running) {}

  /** Why a pack cannot run with what is installed, in a player's words. */
  Optional<Problem> unmet(String packName, @Nullable Candidate provider) {
    String what = shortName();
    String needs = Text.format("{0} needs {1}", packName, inWords()) + "; ";
    if (provider == null && name.equals("hotplate")) {
      return Optional.of(
          Problem.of(
              "\"hotplate\" is no bundle or pack",
              "require a game instead, with a line such as \"hotplate.qubi\" = \"[1.1,2)\""));
    }
    if (provider == null) {
      return Optional.of(Problem.of(needs + ABSENT, Text.format("install {0} first", what)));
    }
    if (!range.includes(provider.version())) {
      boolean tooOld = provider.version().compareTo(range.getLeft()) <= 0;
      return Optional.of(
          Problem.of(
              needs + Text.format("{0} is installed", provider.version()),
              tooOld
                  ? Text.format("update {0}, or use an older version of the pack", what)
                  : Text.mark("look for a newer version of the pack")));
    }
    return provider.running()
        ? Optional.empty()
        : Optional.of(
            Problem.of(
                needs + Text.mark("it is switched off or cannot run"),
                Text.format("get {0} running first", what)));
  }

  /** Such as "1.2 or newer". */
  public String rangeInWords() {
    String left = shortest(range.getLeft());
    String from =
        range.getLeftType() == VersionRange.LEFT_CLOSED
            ? Text.format("{0} or newer", left)
            : "newer than " + left;
    Version right = range.getRight();
    if (right == null) {
      return from;
    }
    if (right.equals(range.getLeft())) {
      return "exactly " + right;
    }
    return from
        + (range.getRightType() == VersionRange.RIGHT_CLOSED ? " (up to " : " (below ")
        + shortest(right)
        + ")";
  }

  private static String shortest(Version version) {
    return version.getMicro() == 0 && version.getQualifier().isEmpty()
        ? version.getMajor() + "." + version.getMinor()
        : version.toString();
  }
}

package hotplate.packs;

import hotplate.api.problem.Problem;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Version;
import org.osgi.framework.VersionRange;

/**
 * One line of {@code [requires]}.
 *
 * @param name a bundle's symbolic name, or a pack's id
 */
record Requirement(String name, VersionRange range, int line) {

  /** The version of the installed bundle or pack of that name, and whether it runs. */
  record Candidate(Version version, boolean running) {}

  /** Why a pack cannot run with what is installed, in a player's words. */
  Optional<Problem> unmet(String packName, @Nullable Candidate provider) {
    String what = name.replaceFirst("^hotplate\\.(pack\\.)?", "");
    String needs = packName + " needs " + what + " " + rangeInWords() + "; ";
    if (provider == null) {
      return Optional.of(Problem.of(needs + "it is not installed", "install " + what + " first"));
    }
    if (!range.includes(provider.version())) {
      boolean tooOld = provider.version().compareTo(range.getLeft()) <= 0;
      return Optional.of(
          Problem.of(
              needs + provider.version() + " is installed",
              tooOld
                  ? "update " + what + ", or use an older version of the pack"
                  : "look for a newer version of the pack"));
    }
    return provider.running()
        ? Optional.empty()
        : Optional.of(
            Problem.of(
                needs + "it is switched off or cannot run", "get " + what + " running first"));
  }

  private String rangeInWords() {
    String left = shortest(range.getLeft());
    String from =
        range.getLeftType() == VersionRange.LEFT_CLOSED ? left + " or newer" : "newer than " + left;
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

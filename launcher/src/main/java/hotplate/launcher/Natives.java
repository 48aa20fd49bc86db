package hotplate.launcher;

import java.nio.file.Files;
import java.nio.file.Path;

/** Finds LWJGL's native libraries. */
final class Natives {
  private Natives() {}

  /**
   * Uses the install's own folder of libraries, if it has one. Those still in jars are unpacked to
   * the scratch folder: in LWJGL's shared one, a second copy could load a file that is half
   * written.
   */
  static void locate(Path install, Path scratch) {
    Path unpacked = install.resolve("natives");
    if (Files.isDirectory(unpacked)) {
      setUnlessGiven("org.lwjgl.librarypath", unpacked);
      // They came out of LWJGL's own jars, and hashing them all is slow before Java has warmed up.
      System.getProperties().putIfAbsent("org.lwjgl.util.NoHashChecks", "true");
    }
    setUnlessGiven("org.lwjgl.system.SharedLibraryExtractPath", scratch.resolve("natives"));
  }

  private static void setUnlessGiven(String property, Path folder) {
    System.getProperties().putIfAbsent(property, folder.toString());
  }
}

package hotplate.launcher;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.slf4j.LoggerFactory;

/** Finds LWJGL's native libraries, and loads them early. */
final class Natives {
  private static final List<String> WINDOWED_COMMANDS =
      List.of("play", "dev", "replay", "host", "join");

  /**
   * Initialising each of these loads a library. They are named, since only the gpu bundle calls
   * them.
   */
  private static final List<String> WINDOW_CLASSES =
      List.of(
          "org.lwjgl.system.MemoryUtil",
          "org.lwjgl.system.MemoryStack",
          "org.lwjgl.vulkan.VK",
          "org.lwjgl.glfw.GLFW",
          "org.lwjgl.system.Callback",
          "org.lwjgl.util.vma.LibVma",
          "org.lwjgl.stb.LibSTB");

  /** JOML's classes are large, and too old for Java's class archive, so each is slow to load. */
  private static final List<String> MATH_CLASSES =
      List.of(
          "org.joml.Matrix4f",
          "org.joml.Vector3f",
          "org.joml.Vector4f",
          "org.joml.FrustumIntersection",
          "org.joml.Math");

  private Natives() {}

  /**
   * Loads the libraries that a window needs while Felix starts, if the arguments ask for a window.
   * Await it before using LWJGL, whose classes initialise each other in a circle.
   */
  static CompletableFuture<Void> preloadFor(List<String> arguments) {
    boolean windowed =
        arguments.isEmpty()
            || (WINDOWED_COMMANDS.contains(arguments.get(0)) && !arguments.contains("--headless"));
    return windowed
        ? CompletableFuture.runAsync(
            Natives::preload, work -> new Thread(work, "hotplate-preload").start())
        : CompletableFuture.completedFuture(null);
  }

  private static void preload() {
    load(WINDOW_CLASSES);
    load(MATH_CLASSES);
  }

  private static void load(List<String> classes) {
    for (String name : classes) {
      try {
        Class.forName(name);
      } catch (ClassNotFoundException | LinkageError e) {
        // Its first real user says what is missing, and what to do.
        LoggerFactory.getLogger(Natives.class).info("{} did not load", name, e);
      }
    }
  }

  /**
   * Uses the install's own folder of libraries, if it has one. Those still in jars are unpacked to
   * the scratch folder: in LWJGL's shared one, a second copy could load a file that is half
   * written.
   */
  static void locate(Path install, Path scratch) {
    Path unpacked = install.resolve("natives");
    if (Files.isDirectory(unpacked)) {
      setUnlessGiven("org.lwjgl.librarypath", unpacked);
    }
    setUnlessGiven("org.lwjgl.system.SharedLibraryExtractPath", scratch.resolve("natives"));
  }

  private static void setUnlessGiven(String property, Path folder) {
    System.getProperties().putIfAbsent(property, folder.toString());
  }
}

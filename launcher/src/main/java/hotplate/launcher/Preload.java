package hotplate.launcher;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.slf4j.LoggerFactory;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Uses a second core, while Felix starts, for what the first frame will need. */
final class Preload {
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
          "org.lwjgl.util.harfbuzz.HarfBuzz");

  /** JOML's classes are large, and too old for Java's class archive, so each is slow to load. */
  private static final List<String> MATH_CLASSES =
      List.of(
          "org.joml.Matrix4f",
          "org.joml.Vector3f",
          "org.joml.Vector4f",
          "org.joml.FrustumIntersection",
          "org.joml.Math");

  private Preload() {}

  /**
   * Loads the libraries that a window needs while Felix starts, if the arguments ask for a window.
   * Await it before using LWJGL, whose classes initialise each other in a circle.
   */
  static CompletableFuture<Void> start(List<String> arguments) {
    // Or Declarative Services would search every library for a parser, once for each component.
    System.getProperties()
        .putIfAbsent(
            SAXParserFactory.class.getName(),
            "com.sun.org.apache.xerces.internal.jaxp.SAXParserFactoryImpl");
    boolean windowed =
        arguments.isEmpty()
            || ((WINDOWED_COMMANDS.contains(arguments.get(0)) || playsExportedGame(arguments))
                && !arguments.contains("--headless"));
    return windowed
        ? CompletableFuture.runAsync(
            Preload::preload, work -> new Thread(work, "hotplate-preload").start())
        : CompletableFuture.completedFuture(null);
  }

  private static boolean playsExportedGame(List<String> arguments) {
    return System.getProperty("hotplate.game") != null && arguments.get(0).startsWith("--");
  }

  private static void preload() {
    load(WINDOW_CLASSES);
    startXmlParser();
    load(MATH_CLASSES);
    linkRecordMethods();
  }

  /**
   * Java builds a record's equals and hashCode at their first use, and the first of all is slow.
   */
  private static void linkRecordMethods() {
    record Sample(String text, int number, float share, boolean flag) {}
    var unused = new HashSet<>(List.of(new Sample("", 0, 0, true), new Sample("", 0, 0, true)));
  }

  /** Declarative Services reads its components with it, and its first use is the slow one. */
  private static void startXmlParser() {
    try {
      var factory = SAXParserFactory.newInstance();
      factory.setNamespaceAware(true);
      factory
          .newSAXParser()
          .parse(new InputSource(new StringReader("<a b='c'/>")), new DefaultHandler());
    } catch (ParserConfigurationException | SAXException | IOException e) {
      LoggerFactory.getLogger(Preload.class).info("The XML parser did not start", e);
    }
  }

  private static void load(List<String> classes) {
    for (String name : classes) {
      try {
        Class.forName(name);
      } catch (ClassNotFoundException | LinkageError e) {
        // Its first real user says what is missing, and what to do.
        LoggerFactory.getLogger(Preload.class).info("{} did not load", name, e);
      }
    }
  }
}

package hotplate.launcher;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * The libraries that stand once, on the class path, and that the framework exports to every bundle.
 * Inside a bundle, LWJGL would leak a class loader and a native library at each swap.
 */
final class SharedPackages {
  /** Each library's version, and its packages. */
  static final Map<String, List<String>> BY_VERSION =
      Map.of(
          "3.4.3",
              under(
                  "org.lwjgl",
                  "",
                  ".system",
                  ".system.libc",
                  ".system.linux",
                  ".system.macosx",
                  ".system.windows",
                  ".glfw",
                  ".vulkan",
                  ".util.vma",
                  ".util.meshoptimizer",
                  ".util.harfbuzz",
                  ".stb",
                  ".openal"),
          "1.10.8", under("org.joml", "", ".sampling"),
          "2.0.20", under("org.slf4j", "", ".event", ".helpers", ".spi"),
          "4.7.7", List.of("picocli"),
          "2.23",
              under(
                  "com.fasterxml.jackson",
                  ".annotation",
                  ".core",
                  ".core.async",
                  ".core.base",
                  ".core.exc",
                  ".core.filter",
                  ".core.format",
                  ".core.io",
                  ".core.io.schubfach",
                  ".core.json",
                  ".core.json.async",
                  ".core.sym",
                  ".core.type",
                  ".core.util",
                  ".databind",
                  ".databind.annotation",
                  ".databind.cfg",
                  ".databind.deser",
                  ".databind.deser.impl",
                  ".databind.deser.std",
                  ".databind.exc",
                  ".databind.ext",
                  ".databind.introspect",
                  ".databind.jdk14",
                  ".databind.json",
                  ".databind.jsonFormatVisitors",
                  ".databind.jsonschema",
                  ".databind.jsontype",
                  ".databind.jsontype.impl",
                  ".databind.module",
                  ".databind.node",
                  ".databind.ser",
                  ".databind.ser.impl",
                  ".databind.ser.std",
                  ".databind.type",
                  ".databind.util"));

  private SharedPackages() {}

  /** The value of {@code org.osgi.framework.system.packages.extra}. */
  static String header() {
    var clauses = new StringJoiner(",");
    for (var library : BY_VERSION.entrySet()) {
      clauses.add(String.join(";", library.getValue()) + ";version=" + library.getKey());
    }
    return clauses.toString();
  }

  private static List<String> under(String root, String... suffixes) {
    var packages = new ArrayList<String>();
    for (String suffix : suffixes) {
      packages.add(root + suffix);
    }
    return List.copyOf(packages);
  }
}

package hotplate.builder;

import aQute.bnd.header.Parameters;
import aQute.bnd.osgi.Constants;
import java.lang.module.ModuleFinder;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.jar.Attributes;

/** Completes the manifest that bnd wrote, for a bundle that carries its libraries. */
final class Headers {
  /** The JDK's modules that the game's own code uses, which an export puts in its runtime. */
  private static final String MODULES = "Hotplate-Modules";

  /**
   * What libraries may use: Hotplate's API, the JDK and the shared libraries. Each is wired at its
   * first use, so a part of a library that nobody calls may name whatever it likes.
   */
  private static final String ON_DEMAND =
      "hotplate.api.*,hotplate.kit.*,*;bundle-symbolic-name=system.bundle";

  private Headers() {}

  static void complete(Attributes headers, CarriedLibraries libraries) {
    Map<String, String> jdk = new HashMap<>();
    ModuleFinder.ofSystem().findAll().stream()
        .map(module -> module.descriptor())
        .forEach(module -> module.packages().forEach(name -> jdk.put(name, module.name())));

    var imports = new Parameters(value(headers, Constants.IMPORT_PACKAGE));
    var modules = new TreeSet<>(new Parameters(value(headers, MODULES)).keySet());
    imports.keySet().removeIf(libraries::holds);
    imports.forEach(
        (name, attributes) -> {
          String module = jdk.get(name);
          if (module != null && !module.equals("java.base")) {
            modules.add(module);
            attributes.put(Constants.RESOLUTION_DIRECTIVE, "optional");
          }
        });
    set(headers, Constants.IMPORT_PACKAGE, imports.toString());
    set(headers, MODULES, String.join(",", modules));
    if (!libraries.names().isEmpty()) {
      String own = value(headers, Constants.BUNDLE_CLASSPATH);
      set(
          headers,
          Constants.BUNDLE_CLASSPATH,
          (own.isEmpty() ? "." : own) + "," + String.join(",", libraries.names()));
      String asked = value(headers, Constants.DYNAMICIMPORT_PACKAGE);
      set(
          headers,
          Constants.DYNAMICIMPORT_PACKAGE,
          asked.isEmpty() ? ON_DEMAND : asked + "," + ON_DEMAND);
    }
  }

  private static String value(Attributes headers, String name) {
    return Objects.requireNonNullElse(headers.getValue(name), "");
  }

  private static void set(Attributes headers, String name, String value) {
    if (value.isEmpty()) {
      headers.remove(new Attributes.Name(name));
    } else {
      headers.putValue(name, value);
    }
  }
}

package hotplate.packs.index;

import hotplate.api.host.BundleInfo;
import hotplate.packs.Installer;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.osgi.framework.Version;

/**
 * What is installed here.
 *
 * @param users the player's own packs and bundles, by id
 * @param fixed what no index can replace: Hotplate's bundles by name, and the packs in any bundle
 *     by id
 * @param packages the versions at which Hotplate offers each Java package
 * @param origins the index that an id came from
 */
public record Machine(
    Map<String, Described> users,
    Map<String, Version> fixed,
    Map<String, List<Version>> packages,
    Map<String, String> origins) {
  /** Looks at it, on the frame thread. Takes what the bundles of each name export. */
  static Machine of(Installer installer, Map<String, Map<String, List<Version>>> exports) {
    var users = new TreeMap<String, Described>();
    installer.usersPacks().forEach(pack -> users.put(pack.id(), Described.of(pack)));
    for (BundleInfo bundle : installer.usersBundles()) {
      if (!isHotplates(bundle.name())) {
        Described read = Described.read(bundle.file());
        users.put(read.id(), read);
      }
    }
    var fixed = new TreeMap<>(installer.running());
    fixed.keySet().removeAll(users.keySet());
    var packages = new HashMap<String, List<Version>>();
    exports.forEach(
        (bundle, offered) -> {
          if (!users.containsKey(bundle.toLowerCase(Locale.ROOT))) {
            offered.forEach(
                (name, versions) ->
                    packages.computeIfAbsent(name, unused -> new ArrayList<>()).addAll(versions));
          }
        });
    var origins = new TreeMap<>(installer.origins());
    origins.keySet().retainAll(users.keySet());
    return new Machine(users, fixed, packages, origins);
  }

  /** Hotplate's own bundles have names of two words; the examples' have three. */
  static boolean isHotplates(String name) {
    return name.matches("(?i)hotplate\\.[^.]+");
  }

  /** Whether an index may supply an id: never Hotplate's own, nor one that came from another. */
  boolean takes(String id, URI index) {
    return !fixed.containsKey(id)
        && !isHotplates(id)
        && origins.getOrDefault(id, index.toString()).equals(index.toString());
  }
}

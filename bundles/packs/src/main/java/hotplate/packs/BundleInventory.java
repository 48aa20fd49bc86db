package hotplate.packs;

import java.util.List;
import java.util.Map;
import org.osgi.framework.Version;

/**
 * The bundles that run at one time.
 *
 * @param versions by symbolic name, in lower case
 * @param packs the packs inside them
 */
record BundleInventory(Map<String, Version> versions, List<Pack> packs) {
  /** In place of a record's {@code equals}, which is slow to link as Hotplate starts. */
  boolean sameAs(BundleInventory other) {
    return versions.equals(other.versions) && packs.equals(other.packs);
  }
}

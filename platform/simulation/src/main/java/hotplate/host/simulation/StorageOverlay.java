package hotplate.host.simulation;

import hotplate.api.storage.Storage;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** A storage as it will be once some writes and deletes have been applied to it. */
public final class StorageOverlay {
  private StorageOverlay() {}

  /** What {@link Storage#read} will give. */
  public static Optional<byte[]> read(Storage base, List<Effect> pending, String name) {
    for (int at = pending.size() - 1; at >= 0; at--) {
      if (pending.get(at) instanceof Effect.Write write && write.name().equals(name)) {
        return Optional.of(write.bytes().clone());
      }
      if (pending.get(at) instanceof Effect.Delete delete && delete.name().equals(name)) {
        return Optional.empty();
      }
    }
    return base.read(name);
  }

  /** What {@link Storage#names} will give. */
  public static List<String> names(Storage base, List<Effect> pending, String prefix) {
    var names = new TreeSet<>(base.names(prefix));
    for (Effect effect : pending) {
      if (effect instanceof Effect.Write write && write.name().startsWith(prefix)) {
        names.add(write.name());
      } else if (effect instanceof Effect.Delete delete) {
        names.remove(delete.name());
      }
    }
    return List.copyOf(names);
  }
}

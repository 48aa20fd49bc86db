package hotplate.host.online;

import hotplate.api.game.Launch;
import hotplate.api.pack.PackInfo;
import hotplate.api.pack.transfer.PackTransfer;
import hotplate.host.history.BundleId;
import hotplate.host.online.wire.Blobs;
import hotplate.host.online.wire.GameSetup;
import hotplate.host.run.HostServices;
import hotplate.host.simulation.ContentListing;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.simulation.PinnedFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The blobs that a host's guests may ask for, and the {@link GameSetup} that names them. */
final class Offers {
  /** States and setups that a slow guest may still ask for. */
  private static final int MOST_RECENT = 64;

  private static final int MOST_ENCLOSED_BYTES = 64 << 10;

  private final List<byte[]> fresh = new ArrayList<>();
  private final HostServices services;
  private final Map<String, Supplier<byte[]>> lasting = new ConcurrentHashMap<>();
  private final Map<String, byte[]> recent = new LinkedHashMap<>();
  private final Map<PinnedFile, String> fileHashes = new WeakHashMap<>();
  private final Map<String, Optional<String>> packHashes = new HashMap<>();
  private long packsRevision = -1;

  Offers(HostServices services) {
    this.services = services;
  }

  /** A way to get a blob, which may be slow, may throw, and may run on any thread. */
  Optional<Supplier<byte[]>> find(String hash) {
    byte[] blob = recent.get(hash);
    return blob != null ? Optional.of(() -> blob) : Optional.ofNullable(lasting.get(hash));
  }

  /** Offers a blob for a while, and returns its hash. */
  String offer(byte[] blob) {
    String hash = Blobs.hash(blob);
    recent.remove(hash);
    recent.put(hash, blob);
    if (recent.size() > MOST_RECENT) {
      recent.remove(recent.keySet().iterator().next());
    }
    return hash;
  }

  /** Offers a game's setup with all that it names, and returns its hash. */
  String offer(Launch launch, List<BundleId> rules, PinnedContent content) {
    fresh.clear();
    for (BundleId id : rules) {
      services
          .installation()
          .find(id.name())
          .ifPresent(found -> lasting.put(id.sha256(), found.jar()::bytes));
    }
    var hashes = new ArrayList<String>();
    var packs = new TreeSet<String>();
    var listing =
        new ContentListing.Builder(
            (file, number) -> {
              hashes.add(file.bytesRead().map(bytes -> offer(file, bytes)).orElse(""));
              packs.add(file.pack());
            });
    listing.add(content);
    packs.remove("");
    byte[] setup =
        new GameSetup(launch, rules, offer(packs, content.revision()), listing.build(), hashes)
            .toBytes();
    fresh.add(0, setup);
    return offer(setup);
  }

  /** The last setup and the files that were new in it, as many as can go with a reload. */
  List<byte[]> fresh() {
    var small = new ArrayList<byte[]>();
    long bytes = 0;
    for (byte[] blob : fresh) {
      if (bytes + blob.length <= MOST_ENCLOSED_BYTES) {
        bytes += blob.length;
        small.add(blob);
      }
    }
    return small;
  }

  private String offer(PinnedFile file, byte[] bytes) {
    if (!fileHashes.containsKey(file)) {
      fresh.add(bytes);
    }
    String hash = fileHashes.computeIfAbsent(file, unused -> Blobs.hash(bytes));
    lasting.put(hash, () -> bytes);
    return hash;
  }

  private List<GameSetup.Pack> offer(Set<String> ids, long revision) {
    Optional<PackTransfer> found = services.registry().find(PackTransfer.class);
    if (found.isEmpty()) {
      return List.of();
    }
    PackTransfer transfer = found.get();
    if (revision != packsRevision) {
      packHashes.clear();
      packsRevision = revision;
    }
    var packs = new ArrayList<GameSetup.Pack>();
    for (PackInfo pack : transfer.withRequired(ids)) {
      packHashes
          .computeIfAbsent(pack.id(), transfer::hash)
          .ifPresent(
              hash -> {
                lasting.put(hash, () -> transfer.archive(pack.id(), Blobs.MAX_BYTES));
                packs.add(new GameSetup.Pack(pack.id(), pack.name(), hash));
              });
    }
    return packs;
  }
}

package hotplate.packs;

import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.NoSuchFileException;
import java.util.Collection;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.SynchronousBundleListener;
import org.osgi.framework.Version;
import org.slf4j.LoggerFactory;

/**
 * Follows the framework. Its events arrive on the thread that starts or stops a bundle, so a game
 * that is restored straight after a swap sees its new pack. Nothing is read until someone asks.
 */
final class RunningBundles implements Supplier<BundleInventory>, SynchronousBundleListener {
  private static final String FOLDER = "pack/";

  private final BundleContext context;
  private final AtomicLong changes = new AtomicLong();

  /** By each bundle's id and the time of its last change. */
  private Map<List<Long>, Optional<Pack>> packs = Map.of();

  private long changesSeen = -1;
  private BundleInventory running = new BundleInventory(Map.of(), List.of());

  RunningBundles(BundleContext context) {
    this.context = context;
  }

  @Override
  public void bundleChanged(BundleEvent event) {
    changes.incrementAndGet();
  }

  /** The same object until a bundle changes. */
  @Override
  public synchronized BundleInventory get() {
    long now = changes.get();
    if (now != changesSeen) {
      Map<String, Version> versions = new HashMap<>();
      Map<List<Long>, Optional<Pack>> current = new LinkedHashMap<>();
      for (Bundle bundle : newestOfEachName()) {
        versions.put(bundle.getSymbolicName().toLowerCase(Locale.ROOT), bundle.getVersion());
        List<Long> revision = List.of(bundle.getBundleId(), bundle.getLastModified());
        Optional<Pack> known = packs.get(revision);
        current.put(revision, known == null ? packOf(bundle) : known);
      }
      packs = current;
      running =
          new BundleInventory(
              versions, current.values().stream().flatMap(Optional::stream).toList());
      changesSeen = now;
    }
    return running;
  }

  /** During a swap two bundles of one name run, and the later is taking over. */
  private Collection<Bundle> newestOfEachName() {
    Map<String, Bundle> newest = new LinkedHashMap<>();
    for (Bundle bundle : context.getBundles()) {
      if ((bundle.getState() & (Bundle.STARTING | Bundle.ACTIVE)) != 0
          && bundle.getSymbolicName() != null) {
        newest.remove(bundle.getSymbolicName());
        newest.put(bundle.getSymbolicName(), bundle);
      }
    }
    return newest.values();
  }

  private static Optional<Pack> packOf(Bundle bundle) {
    try {
      if (bundle.getEntry(FOLDER + PackPaths.MANIFEST) == null) {
        return Optional.empty();
      }
      var listing = new Listing(bundle.getSymbolicName());
      addFolder(bundle, FOLDER, listing);
      return Optional.of(new Pack(listing, true));
    } catch (ProblemException | IllegalStateException e) {
      LoggerFactory.getLogger(RunningBundles.class)
          .warn("The pack in {} is left out: {}", bundle.getSymbolicName(), e.getMessage());
      return Optional.empty();
    }
  }

  private static void addFolder(Bundle bundle, String folder, Listing listing) {
    Enumeration<String> entries = bundle.getEntryPaths(folder);
    while (entries != null && entries.hasMoreElements()) {
      String entry = entries.nextElement();
      if (entry.endsWith("/")) {
        addFolder(bundle, entry, listing);
      } else if (!PackPaths.isIgnored(entry.substring(folder.length()))) {
        var file = new BundleEntry(bundle, entry);
        listing.add(
            entry.substring(FOLDER.length()),
            bundle.getSymbolicName() + "/" + entry,
            0,
            file::stamp,
            file::open);
      }
    }
  }

  /** Stamped by its contents, so that a swap reloads only what has changed. */
  private static final class BundleEntry {
    private final Bundle bundle;
    private final String name;
    private volatile long stamp = -1;

    BundleEntry(Bundle bundle, String name) {
      this.bundle = bundle;
      this.name = name;
    }

    long stamp() {
      if (stamp < 0) {
        try (InputStream in = open()) {
          stamp = PackFile.stampOf(in.readAllBytes());
        } catch (IOException e) {
          // The bundle was uninstalled; reading the file will report that.
          return -1;
        }
      }
      return stamp;
    }

    InputStream open() throws IOException {
      URL url = bundle.getState() == Bundle.UNINSTALLED ? null : bundle.getEntry(name);
      if (url == null) {
        throw new NoSuchFileException(name);
      }
      return url.openStream();
    }
  }
}

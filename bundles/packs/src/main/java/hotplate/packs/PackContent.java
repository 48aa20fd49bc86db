package hotplate.packs;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.packs.PackFolder.Scan;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The content service: the files of the bundles' own packs, of the user's packs, of those mounted
 * from another machine, and those opened by path.
 */
final class PackContent implements Content {
  private final Supplier<BundleInventory> bundles;
  private final LooseFiles loose = new LooseFiles();
  private final Map<String, Pack> mounted = new HashMap<>();
  private BundleInventory running = new BundleInventory(Map.of(), List.of());
  private Scan scan = Scan.empty();
  private Catalog catalog = new Catalog(running, scan);
  private Catalog inUse = catalog;
  private long packRevision;

  PackContent(Supplier<BundleInventory> bundles) {
    this.bundles = bundles;
  }

  @Override
  public List<ContentFile> files(String folder) {
    return inUse().files(folder);
  }

  @Override
  public Optional<ContentFile> find(String id) {
    return loose.find(id).or(() -> inUse().find(id));
  }

  @Override
  public ContentFile open(Path file) {
    return loose.open(file);
  }

  @Override
  public String packName(String pack) {
    return inUse().packName(pack);
  }

  @Override
  public synchronized long revision() {
    catalog();
    return packRevision + loose.revision();
  }

  /** What is installed on this machine. */
  synchronized Catalog catalog() {
    BundleInventory now = bundles.get();
    if (!now.sameAs(running)) {
      running = now;
      rebuild();
    }
    return catalog;
  }

  /** What is served: the installed packs, with the mounted ones in place of their namesakes. */
  synchronized Catalog inUse() {
    catalog();
    return inUse;
  }

  /** Returns what is then served; throws {@link ProblemException} for the id of a bundle's pack. */
  synchronized Catalog mount(Pack pack) {
    Optional<Problem> clash = catalog().clash(pack);
    if (clash.isPresent()) {
      throw new ProblemException(clash.get());
    }
    mounted.put(pack.id(), pack);
    rebuild();
    return inUse;
  }

  synchronized void unmountAll() {
    mounted.clear();
    rebuild();
  }

  synchronized Scan scan() {
    return scan;
  }

  synchronized void apply(Scan next) {
    boolean changed = !next.entries().equals(scan.entries()) || !next.off().equals(scan.off());
    scan = next;
    if (changed) {
      running = bundles.get();
      rebuild();
    }
  }

  void pollLooseFiles() {
    loose.poll();
  }

  private void rebuild() {
    catalog = new Catalog(running, scan);
    Catalog next = mounted.isEmpty() ? catalog : new Catalog(running, scan, mounted);
    if (!next.served().equals(inUse.served())) {
      packRevision++;
    }
    inUse = next;
  }
}

package hotplate.packs;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.packs.PackFolder.Scan;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The content service: the files of the bundles' own packs, of the user's packs, and those opened
 * by path.
 */
final class PackContent implements Content {
  private final Supplier<BundleInventory> bundles;
  private final LooseFiles loose = new LooseFiles();
  private BundleInventory running = new BundleInventory(Map.of(), List.of());
  private Scan scan = Scan.empty();
  private Catalog catalog = new Catalog(running, scan);
  private long packRevision;

  PackContent(Supplier<BundleInventory> bundles) {
    this.bundles = bundles;
  }

  @Override
  public List<ContentFile> files(String folder) {
    return catalog().files(folder);
  }

  @Override
  public Optional<ContentFile> find(String id) {
    return loose.find(id).or(() -> catalog().find(id));
  }

  @Override
  public ContentFile open(Path file) {
    return loose.open(file);
  }

  @Override
  public String packName(String pack) {
    return catalog().packName(pack);
  }

  @Override
  public synchronized long revision() {
    catalog();
    return packRevision + loose.revision();
  }

  synchronized Catalog catalog() {
    BundleInventory now = bundles.get();
    if (!now.equals(running)) {
      running = now;
      rebuild();
    }
    return catalog;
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
    var next = new Catalog(running, scan);
    if (!next.served().equals(catalog.served())) {
      packRevision++;
    }
    catalog = next;
  }
}

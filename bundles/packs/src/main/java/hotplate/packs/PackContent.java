package hotplate.packs;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.packs.PackFolder.Survey;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Serves the files of the running bundles' packs, of the user's packs, and loose ones. */
final class PackContent implements Content {
  private final Supplier<Running> bundles;
  private final LooseFiles loose = new LooseFiles();
  private Running running = new Running(Map.of(), List.of());
  private Survey survey = Survey.empty();
  private Catalog catalog = new Catalog(running, survey);
  private long packRevision;

  PackContent(Supplier<Running> bundles) {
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
    Running now = bundles.get();
    if (!now.equals(running)) {
      running = now;
      rebuild();
    }
    return catalog;
  }

  synchronized Survey survey() {
    return survey;
  }

  synchronized void apply(Survey next) {
    boolean changed = !next.found().equals(survey.found()) || !next.off().equals(survey.off());
    survey = next;
    if (changed) {
      running = bundles.get();
      rebuild();
    }
  }

  void pollLooseFiles() {
    loose.poll();
  }

  private void rebuild() {
    var next = new Catalog(running, survey);
    if (!next.served().equals(catalog.served())) {
      packRevision++;
    }
    catalog = next;
  }
}

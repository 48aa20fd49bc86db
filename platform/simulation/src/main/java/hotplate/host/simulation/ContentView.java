package hotplate.host.simulation;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The {@link Content} that a game holds on to: whichever content is pinned at present. */
final class ContentView implements Content {
  private volatile PinnedContent pinned;
  private volatile boolean inTick;

  ContentView(PinnedContent pinned) {
    this.pinned = pinned;
  }

  PinnedContent pinned() {
    return pinned;
  }

  void pin(PinnedContent next) {
    pinned = next;
  }

  boolean inTick() {
    return inTick;
  }

  void inTick(boolean now) {
    inTick = now;
  }

  @Override
  public List<ContentFile> files(String folder) {
    return List.copyOf(pinned.files(folder));
  }

  @Override
  public Optional<ContentFile> find(String id) {
    return pinned.find(id).map(ContentFile.class::cast);
  }

  @Override
  public synchronized ContentFile open(Path file) {
    pinned = pinned.opening(file);
    Optional<PinnedFile> opened = pinned.opened(file);
    if (opened.isPresent()) {
      return opened.get();
    }
    // In a tick, the recorded game met a failure here too. While it restores, Code Bread 1.0.0
    // opens each path in its snapshot that exists, and only a file that it cannot read lets it go
    // on with its own copy.
    PinnedFile absent = PinnedFile.absent(file);
    if (inTick) {
      throw absent.unavailable();
    }
    return absent;
  }

  @Override
  public String packName(String pack) {
    return pinned.packName(pack);
  }

  @Override
  public long revision() {
    return pinned.revision();
  }
}

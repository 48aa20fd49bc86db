package hotplate.menu;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.index.PackIndexes;
import hotplate.api.index.PackIndexes.Download;
import hotplate.api.index.PackIndexes.Offer;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.Pointer;
import hotplate.testkit.RecordingCanvas;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class IndexPagesTest {
  private final FakeIndexes indexes = new FakeIndexes();

  private Visitor visit(Visitor.Device device) {
    MenuProvider provider = new FakePlatform().provider();
    provider.indexes = indexes;
    var visitor = new Visitor(provider, device, Map.of());
    visitor.choose("Packs and bundles");
    assertThat(indexes.calls).as("nothing is fetched unasked").isEmpty();
    visitor.choose("Find packs and updates");
    return visitor;
  }

  @ParameterizedTest
  @EnumSource
  void anIndexIsAddedAndAPackInstalledWithWhatItNeedsAfterConsent(Visitor.Device device) {
    Visitor visitor = visit(device);
    visitor.choose("Add an index");
    visitor.menu.tick(new Input(List.of(), Pointer.NONE, "somewhere\n"));
    assertThat(visitor.screen()).contains("Reading", "Cancel");
    indexes.progress = Optional.empty();
    visitor.waitASecond();

    visitor.choose("Winter", "Install");
    assertThat(visitor.screen()).contains("Run this code?", "SHA-256 abc", "Winter 1.0.0");
    visitor.waitASecond();
    visitor.choose("Trust and install");
    indexes.progress = Optional.empty();
    indexes.outcome = Optional.of("Nothing was installed. The line dropped.");
    visitor.waitASecond();

    assertThat(visitor.screen()).contains("Nothing was installed", "The line dropped.");
    assertThat(indexes.calls)
        .containsExactly("add somewhere", "refresh", "install [tiles, winter]");
  }

  @Test
  void theFocusedPackShowsItsPictureAndAFetchCanBeCancelled() {
    indexes.addresses.add("somewhere");
    Visitor visitor = visit(Visitor.Device.BUTTONS);
    visitor.choose("Cancel");
    visitor.tap(Action.DOWN, Action.DOWN);

    assertThat(indexes.calls).containsExactly("refresh", "cancel");
    assertThat(visitor.screen()).contains("Levels on ice.", "By Ann · CC0 · 2 KB");
    assertThat(visitor.look().canvas().marks(RecordingCanvas.Kind.IMAGE))
        .extracting(RecordingCanvas.Mark::name)
        .containsExactly("winter.png");
  }

  private record Entry(
      String id,
      String name,
      String version,
      String summary,
      String author,
      String license,
      String index,
      long sizeBytes,
      boolean hasCode,
      String picture,
      String installedVersion,
      boolean isUpdate)
      implements PackIndexes.Offer {}

  private static final class FakeIndexes implements PackIndexes {
    final List<String> calls = new ArrayList<>();
    final List<String> addresses = new ArrayList<>();
    Optional<Progress> progress = Optional.empty();
    Optional<String> outcome = Optional.empty();

    @Override
    public List<String> list() {
      return addresses;
    }

    @Override
    public void add(String address) {
      calls.add("add " + address);
      addresses.add(address);
    }

    @Override
    public void remove(String address) {
      addresses.remove(address);
    }

    @Override
    public void refresh() {
      calls.add("refresh");
      progress = Optional.of(new Progress("Reading", -1));
    }

    @Override
    public List<String> troubles() {
      return List.of();
    }

    @Override
    public List<Offer> search(String words) {
      return List.of(
          new Entry(
              "winter",
              "Winter",
              "1.0.0",
              "Levels on ice.",
              "Ann",
              "CC0",
              "somewhere",
              1500,
              false,
              "winter.png",
              "",
              false));
    }

    @Override
    public List<Download> plan(List<String> ids) {
      return List.of(
          new Download("tiles", "Tiles", "2.0.0", "", 9000, "abc", true),
          new Download("winter", "Winter", "1.0.0", "", 1500, "def", false));
    }

    @Override
    public void install(List<Download> plan) {
      calls.add("install " + plan.stream().map(Download::id).toList());
      progress = Optional.of(new Progress("Fetching", 0.5f));
    }

    @Override
    public Optional<Progress> progress() {
      return progress;
    }

    @Override
    public void cancel() {
      calls.add("cancel");
      progress = Optional.empty();
    }

    @Override
    public Optional<String> takeOutcome() {
      Optional<String> taken = outcome;
      outcome = Optional.empty();
      return taken;
    }

    @Override
    public Optional<String> undoable() {
      return Optional.empty();
    }

    @Override
    public void undo() {
      calls.add("undo");
    }
  }
}

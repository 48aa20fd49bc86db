package hotplate.menu;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.input.Input;
import hotplate.api.input.Pointer;
import hotplate.testkit.RecordingCanvas;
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
    visitor.choose("Packs");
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
    assertThat(visitor.screen()).contains("Run this code?", "⚠ Tiles 2.0.0", "Winter 1.0.0");
    visitor.waitASecond();
    visitor.choose("Details");
    assertThat(visitor.screen()).contains("SHA-256 abc");
    visitor.choose("Close", "Trust and install");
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
    visitor.waitASecond();

    assertThat(indexes.calls).containsExactly("refresh", "cancel");
    assertThat(visitor.screen()).contains("Levels on ice.", "By Ann · CC0 · 2 KB");
    assertThat(visitor.look().canvas().marks(RecordingCanvas.Kind.IMAGE))
        .extracting(RecordingCanvas.Mark::name)
        .containsExactly("winter.png");
  }
}

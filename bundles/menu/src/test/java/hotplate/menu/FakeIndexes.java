package hotplate.menu;

import hotplate.api.index.PackIndexes;
import hotplate.api.index.PackIndexes.Download;
import hotplate.api.index.PackIndexes.Offer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Indexes with one pack, which needs a bundle. */
final class FakeIndexes implements PackIndexes {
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

  final List<String> calls = new ArrayList<>();
  final List<String> addresses = new ArrayList<>();
  Optional<Progress> progress = Optional.empty();
  Optional<String> outcome = Optional.empty();
  Optional<String> undoable = Optional.empty();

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
    return undoable;
  }

  @Override
  public void undo() {
    calls.add("undo");
  }
}

package hotplate.menu;

import hotplate.api.game.Game;
import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.api.host.BundleInfo;
import hotplate.api.host.Bundles;
import hotplate.api.host.Host;
import hotplate.api.host.SaveInfo;
import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Controls;
import hotplate.api.input.PadAxis;
import hotplate.api.pack.PackInfo;
import hotplate.api.pack.Packs;
import hotplate.api.pause.PauseMenu;
import hotplate.api.pause.PausedGame;
import hotplate.api.problem.ProblemException;
import hotplate.api.settings.Bindings;
import hotplate.api.settings.Setting;
import hotplate.pause.PauseMenuProvider;
import hotplate.testkit.MemorySettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The services under the menu, holding lists that a test fills and a log of what was asked. */
final class FakePlatform {
  final List<String> calls = new ArrayList<>();
  final List<GameInfo> games = new ArrayList<>();
  final List<SaveInfo> saves = new ArrayList<>();
  final List<PackInfo> packs = new ArrayList<>();
  final List<BundleInfo> bundles = new ArrayList<>();
  final List<Bundles.Offer> offers = new ArrayList<>();
  final MemorySettings settings = new MemorySettings("Big GPU", "Small GPU");
  Optional<GameInfo> paused = Optional.empty();
  PauseMenu pauseMenu = PauseMenu.STANDARD;
  boolean hasMainMenu = true;
  boolean safeMode;
  boolean capturing;
  boolean diskRefuses;

  MenuProvider provider() {
    return new MenuProvider(
        new FakeHost(),
        new FakeBundles(),
        new FakePacks(),
        settings,
        new FakeBindings(),
        new FakePausedGame());
  }

  PauseMenuProvider pauseProvider() {
    return new PauseMenuProvider(
        new FakeHost(),
        new FakeBundles(),
        new FakePacks(),
        settings,
        new FakeBindings(),
        new FakePausedGame());
  }

  private final class FakePausedGame implements PausedGame {
    @Override
    public Optional<GameInfo> info() {
      return paused;
    }

    @Override
    public List<Action> entries() {
      return pauseMenu.entries();
    }

    @Override
    public List<Setting<?>> settings(String gameId) {
      return pauseMenu.settings();
    }

    @Override
    public void press(Action entry) {
      log("press", entry.id());
    }

    @Override
    public void save(String name) {
      log("save", name);
    }

    @Override
    public boolean hasMainMenu() {
      return hasMainMenu;
    }

    @Override
    public void leave() {
      log("leave");
    }
  }

  private void log(Object... words) {
    if (diskRefuses) {
      throw new ProblemException("the disk is read-only", "make it writable");
    }
    calls.add(Stream.of(words).map(String::valueOf).collect(Collectors.joining(" ")));
  }

  private final class FakeHost implements Host {
    @Override
    public List<GameInfo> games() {
      return List.copyOf(games);
    }

    @Override
    public void start(Launch launch) {
      log("start", launch.game(), launch.options());
    }

    @Override
    public void quit() {
      log("quit");
    }

    @Override
    public List<SaveInfo> saves() {
      return List.copyOf(saves);
    }

    @Override
    public void load(SaveInfo save) {
      log("load", save.caption());
    }

    @Override
    public void delete(SaveInfo save) {
      log("delete", save.name());
      saves.removeIf(other -> other.name().equals(save.name()));
    }

    @Override
    public CompletableFuture<String> submit(List<String> words) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Map<String, String> commands() {
      return Map.of();
    }

    @Override
    public void notice(String sentence) {
      log("notice", sentence);
    }

    @Override
    public void pin(String text) {
      log("pin", text);
    }

    @Override
    public boolean safeMode() {
      return safeMode;
    }

    @Override
    public void leaveSafeMode() {
      log("leave safe mode");
      safeMode = false;
    }

    @Override
    public Game openDetached(Launch launch, String fluid) {
      throw new UnsupportedOperationException();
    }
  }

  private final class FakeBundles implements Bundles {
    @Override
    public List<BundleInfo> list() {
      return List.copyOf(bundles);
    }

    @Override
    public void install(Path jar) {
      log("install", jar);
    }

    @Override
    public void offer(Path jar) {
      log("offer", jar);
    }

    @Override
    public List<Bundles.Offer> offers() {
      return List.copyOf(offers);
    }

    @Override
    public void answer(Bundles.Offer offer, boolean trusted) {
      log("answer", offer.name(), trusted);
      offers.remove(offer);
    }

    @Override
    public void remove(String name) {
      log("remove", name);
      bundles.removeIf(bundle -> bundle.name().equals(name));
    }
  }

  private final class FakePacks implements Packs {
    @Override
    public void loadInstalled() {
      log("load installed");
    }

    @Override
    public void poll() {
      log("poll");
    }

    @Override
    public List<String> takeNotices() {
      return List.of();
    }

    @Override
    public List<PackInfo> list() {
      return List.copyOf(packs);
    }

    @Override
    public Optional<PackInfo> install(Path source) {
      throw new UnsupportedOperationException();
    }

    @Override
    public void setEnabled(String id, boolean enabled) {
      log("enable", id, enabled);
    }

    @Override
    public void remove(String id) {
      log("remove", id);
      packs.removeIf(pack -> pack.id().equals(id));
    }
  }

  private final class FakeBindings implements Bindings {
    private final Map<Axis, PadAxis> moved = new HashMap<>();

    @Override
    public List<String> labels(String gameId, Action action, Bindings.Slot slot) {
      return (slot == Bindings.Slot.GAMEPAD ? action.buttons() : action.leftKeys())
          .stream().map(Enum::name).toList();
    }

    @Override
    public void capture(String gameId, Controls controls, Action action, Bindings.Slot slot) {
      log("capture", gameId, action.id(), slot);
      capturing = true;
    }

    @Override
    public boolean capturing() {
      return capturing;
    }

    @Override
    public PadAxis padAxis(String gameId, Axis axis) {
      return moved.getOrDefault(axis, axis.pad());
    }

    @Override
    public void moveAxis(String gameId, Controls controls, Axis axis, PadAxis to) {
      log("move", gameId, axis.id(), to);
      moved.put(axis, to);
    }

    @Override
    public void reset(String gameId) {
      log("reset", gameId);
    }

    @Override
    public List<String> gamepads() {
      return List.of();
    }
  }
}

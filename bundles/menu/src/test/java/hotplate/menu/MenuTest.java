package hotplate.menu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.audio.Music;
import hotplate.api.game.Game;
import hotplate.api.game.GameInfo;
import hotplate.api.game.Snapshot;
import hotplate.api.host.BundleInfo;
import hotplate.api.host.Bundles;
import hotplate.api.host.SaveInfo;
import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.Key;
import hotplate.api.input.PadButton;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.pack.PackInfo;
import hotplate.api.settings.Setting;
import hotplate.menu.Visitor.Device;
import hotplate.testkit.GameContract;
import hotplate.testkit.Inputs;
import hotplate.testkit.RecordingCanvas;
import hotplate.testkit.RecordingScene;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MenuTest {
  private static final Action JUMP = Action.of("jump", "Jump", Key.J, Key.K, PadButton.X);

  private final FakePlatform platform = new FakePlatform();

  @BeforeEach
  void install() {
    List<GameInfo.Mode> modes =
        List.of(
            new GameInfo.Mode("Campaign", Map.of()),
            new GameInfo.Mode("Endless", Map.of("mode", "endless")));
    platform.games.add(
        new GameInfo("alpha", "Alpha", "First.", Controls.standard(1), List.of(), modes));
    platform.games.add(GameInfo.of("beta", "Beta", "Second.", Controls.standard(2, JUMP)));
    platform.packs.add(
        new PackInfo("alpha", "Alpha levels", "1.0.0", PackInfo.State.ON, "a", true, ""));
    platform.packs.add(
        new PackInfo(
            "winter",
            "Winter",
            "1.2.0",
            PackInfo.State.WAITING,
            "w.zip",
            false,
            "It needs Alpha 2."));
    platform.bundles.add(
        new BundleInfo(
            "x.tiles",
            "0.3.0",
            "INSTALLED",
            Path.of("x.jar"),
            BundleInfo.Source.USER,
            "It needs a newer API."));
  }

  @Test
  void useStartsTheFirstGameAndDownLeadsToTheSecondEvenWithinOneTick() {
    Visitor visitor = new Visitor(platform, Device.BUTTONS);
    visitor.tap(Action.USE);
    visitor.menu.tick(Input.of(new PlayerInput(Set.of(), List.of("down", "use"), Map.of())));
    assertThat(platform.calls).containsExactly("start alpha {}", "start beta {}");
    assertThat(visitor.context.audio().sounds()).hasSize(3);
  }

  @Test
  void aGamesModesLieBesideIt() {
    Visitor keys = new Visitor(platform, Device.BUTTONS);
    keys.tap(Action.RIGHT, Action.DOWN, Action.USE, Action.LEFT);
    assertThat(keys.page()).isEqualTo("home");
    new Visitor(platform, Device.MOUSE).choose("Endless", "Quit");
    assertThat(platform.calls)
        .containsExactly("start alpha {mode=endless}", "start alpha {mode=endless}", "quit");
  }

  @Test
  void aMouseThatMerelyLiesUnderTheNewWindowLeavesTheFocus() {
    Game menu = new Visitor(platform, Device.MOUSE).menu;
    Input hover =
        new Input(List.of(), new Pointer(0.5f, 0.5f, 1, "side#1", true, Set.of(), Set.of(), 0), "");
    menu.tick(hover);
    assertThat(menu.state()).containsEntry("focus", "game:alpha");
    menu.tick(hover);
    assertThat(menu.state()).containsEntry("focus", "mode:1");
  }

  @Test
  void theOneContinueComesFirstAndTheHighlightedGameIsPictured() {
    platform.saves.add(save("beta", SaveInfo.AUTOSAVE, "Shift 2", "", false));
    platform.saves.add(save("alpha", SaveInfo.AUTOSAVE, "Level 9", "", false));
    Visitor visitor = new Visitor(platform, Device.BUTTONS);
    visitor.content.put("alpha:picture.jpg", "").put("beta:picture.png", "");
    List<List<String>> pictures = new ArrayList<>();

    for (int row = 0; row < 4; row++) {
      visitor.waitASecond();
      assertThat(visitor.screen()).containsOnlyOnce("Continue");
      pictures.add(
          visitor.look().canvas().marks(RecordingCanvas.Kind.IMAGE).stream()
              .map(RecordingCanvas.Mark::name)
              .toList());
      visitor.tap(Action.DOWN);
    }

    assertThat(visitor.context.audio().music())
        .contains(Music.asset("hotplate-menu:assets/menu.ogg"));
    assertThat(pictures)
        .containsExactly(
            List.of("beta:picture.png"),
            List.of("alpha:picture.jpg"),
            List.of("beta:picture.png"),
            List.of());
  }

  @Test
  void continuesTheGameThatWasSavedAsTheMenuOpened() {
    Visitor visitor = new Visitor(platform, Device.BUTTONS);
    platform.saves.add(save("beta", SaveInfo.AUTOSAVE, "Shift 2", "", false));

    visitor.tap(Action.USE);

    assertThat(platform.calls).containsExactly("load Shift 2");
  }

  @Test
  void backAtHomeOnlyPointsAtQuit() {
    Visitor visitor = new Visitor(platform, Device.BUTTONS);
    visitor.tap(Action.BACK, Action.BACK);
    assertThat(visitor.menu.state()).containsEntry("focus", "quit");
    assertThat(platform.calls).isEmpty();
  }

  @Test
  void gamesComeAndGoWhileItIsOpen() {
    Visitor visitor = new Visitor(platform, Device.BUTTONS);
    visitor.tap(Action.RIGHT);
    platform.games.clear();
    visitor.waitASecond();
    assertThat(visitor.screen()).contains("No game can run").doesNotContain("Endless");
    platform.games.add(GameInfo.of("gamma", "Gamma", "", Controls.standard(1)));
    visitor.waitASecond();
    visitor.choose("Gamma");
    assertThat(platform.calls).containsExactly("start gamma {}");
  }

  @ParameterizedTest
  @EnumSource
  void continuesLoadsAndDeletes(Device device) {
    platform.saves.add(save("gone", SaveInfo.AUTOSAVE, "Elsewhere", "", false));
    platform.saves.add(save("beta", SaveInfo.AUTOSAVE, "Shift 2", "", false));
    platform.saves.add(save("alpha", "slot-a", "Level 9", "", false));
    Visitor visitor = new Visitor(platform, device);
    visitor.tap(Action.DOWN);
    visitor.choose(
        "Continue", "Saved games", "slot-a", "Load", "Delete", "Keep it", "Delete", "Delete");
    assertThat(platform.calls).containsExactly("load Shift 2", "load Level 9", "delete slot-a");
    assertThat(visitor.page()).isEqualTo("saves");
    assertThat(visitor.screen()).doesNotContain("slot-a");
  }

  @ParameterizedTest
  @EnumSource
  void aDamagedSaveIsReportedAndTheOneBeforeOffered(Device device) {
    platform.saves.add(save("beta", SaveInfo.AUTOSAVE, "", "it is cut short", false));
    platform.saves.add(save("beta", SaveInfo.AUTOSAVE, "Shift 1", "", true));
    Visitor visitor = new Visitor(platform, device);
    visitor.choose("Continue");
    assertThat(visitor.screen())
        .contains("Damaged", "cannot be loaded: it is cut short.", "Shift 1");
    assertThat(platform.calls).isEmpty();
    visitor.choose("Load earlier");
    assertThat(platform.calls).containsExactly("load Shift 1");
  }

  @ParameterizedTest
  @EnumSource
  void everySettingChangesAtOnce(Device device) {
    platform.settings.set(Setting.EFFECTS_VOLUME, 0.2f);
    platform.settings.set(Setting.AMBIENCE_VOLUME, 0.2f);
    platform.settings.set(Setting.MUSIC_VOLUME, 0.2f);
    Visitor visitor = new Visitor(platform, device);
    visitor.choose("Settings");
    for (Setting<?> setting : Setting.ALL) {
      if (setting.equals(Setting.PACK_INDEXES)) {
        continue; // These have a page of their own.
      }
      Object before = platform.settings.get(setting);
      if (setting instanceof Setting.Flag) {
        visitor.choose(setting.label());
      } else {
        visitor.raise(setting.label());
      }
      assertThat((Object) platform.settings.get(setting)).as(setting.key()).isNotEqualTo(before);
    }
    assertThat(platform.settings.get(Setting.GPU)).isEqualTo("Big GPU");
    visitor.back();
    assertThat(visitor.page()).isEqualTo("home");
  }

  @ParameterizedTest
  @EnumSource
  void rebindsAGamesOwnActionAndRestoresTheDefaults(Device device) {
    Visitor visitor = new Visitor(platform, device);
    visitor.choose("Settings", "Controls");
    visitor.raise("Game");
    visitor.raise("Device");
    visitor.choose("Jump");
    assertThat(visitor.screen()).contains("Press a key for “Jump”");
    platform.capturing = false;
    visitor.waitASecond();
    visitor.choose("Restore the defaults", "Restore");
    assertThat(platform.calls).containsExactly("capture beta jump RIGHT_KEYS", "reset beta");
  }

  @ParameterizedTest
  @EnumSource
  void movesAnAxisToTheOtherStickAndBack(Device device) {
    platform.games.add(0, GameInfo.of("walk", "Walk", "", Controls.standard(1).withAxes(Axis.X)));
    Visitor visitor = new Visitor(platform, device);
    visitor.choose("Settings", "Controls");
    visitor.raise("Device");
    visitor.raise("Device");
    visitor.raise("Left / Right");
    assertThat(visitor.screen()).contains("Right stick X");
    visitor.raise("Left / Right");
    assertThat(platform.calls).containsExactly("move walk x RIGHT_X", "move walk x LEFT_X");
  }

  @Test
  void theFocusStaysOnItsItemWhenARowAboveComesOrGoes() {
    platform.packs.add(
        0, new PackInfo("fall", "Fall", "1.0.0", PackInfo.State.ON, "f.zip", false, ""));
    Visitor visitor = new Visitor(platform, Device.BUTTONS);
    visitor.choose("Packs", "Winter", "Close");
    PackInfo first = platform.packs.remove(0);
    visitor.waitASecond();
    assertThat(visitor.menu.state()).containsEntry("focus", "pack:w.zip");
    platform.packs.add(0, first);
    visitor.waitASecond();
    assertThat(visitor.menu.state()).containsEntry("focus", "pack:w.zip");
  }

  @Test
  void removingOneOfTwoCopiesOfAPackWarnsThatBothGo() {
    platform.packs.add(
        new PackInfo("winter", "Copy", "1.2.0", PackInfo.State.BROKEN, "w2.zip", false, "Twice."));
    Visitor visitor = new Visitor(platform, Device.BUTTONS);
    visitor.choose("Packs", "Copy", "Remove");
    assertThat(visitor.screen()).contains("Every copy", "w.zip, w2.zip");
  }

  @ParameterizedTest
  @EnumSource
  void packsAndBundlesSayWhyTheyCannotRunAndCanBeRemoved(Device device) {
    Visitor visitor = new Visitor(platform, device);
    visitor.choose("Packs");
    assertThat(visitor.screen())
        .contains("1.2.0", "It needs Alpha 2.", "1 part cannot run")
        .doesNotContain("x.tiles");
    visitor.choose("Winter");
    assertThat(visitor.screen()).doesNotContain("w.zip");
    visitor.choose("Switch off", "Remove", "Remove", "Details");
    assertThat(visitor.screen()).contains("0.3.0", "It needs a newer API.");
    visitor.choose("Alpha levels");
    assertThat(visitor.screen()).doesNotContain("Remove", "Switch off");
    visitor.choose("Close", "x.tiles", "Remove");
    assertThat(platform.calls)
        .containsExactly("enable winter false", "remove winter", "remove x.tiles");
    assertThat(visitor.screen()).doesNotContain("Winter", "x.tiles");
  }

  @Test
  void aRefusalIsANoticeAndTheMenuGoesOn() {
    platform.diskRefuses = true;
    Visitor visitor = new Visitor(platform, Device.BUTTONS);
    visitor.choose("Packs", "Winter", "Switch off");
    assertThat(visitor.context.notices())
        .containsExactly("the disk is read-only; make it writable.");
    assertThat(visitor.page()).isEqualTo("pack");
  }

  @ParameterizedTest
  @EnumSource
  void codeLoadsOnlyOnADeliberateYes(Device device) {
    Visitor visitor = new Visitor(platform, device);
    for (String name : List.of("a", "b", "c")) {
      platform.offers.add(new Bundles.Offer(name, "1.0.0", Path.of(name + ".jar"), name.repeat(8)));
    }
    visitor.waitASecond();
    assertThat(visitor.screen()).contains("a.jar", "no sandbox").doesNotContain("aaaaaaaa");
    visitor.choose("Details");
    assertThat(visitor.screen()).contains("SHA-256 aaaaaaaa");
    visitor.choose("Close", "Do not load");
    visitor.tap(Action.BACK);
    visitor.choose("Trust and load");
    assertThat(platform.calls).containsExactly("answer a false", "answer b false", "answer c true");
    assertThat(visitor.page()).isEqualTo("home");
  }

  @ParameterizedTest
  @EnumSource
  void afterAStartThatDidNotFinishItOffersToRunWithoutPacks(Device device) {
    platform.safeMode = true;
    Visitor visitor = new Visitor(platform, device);
    visitor.choose("Run without packs");
    assertThat(platform.calls).isEmpty();
    visitor.choose("Packs", "Load your packs");
    assertThat(platform.calls).containsExactly("leave safe mode");
  }

  @Test
  void creditsNameBothTeams() {
    Visitor visitor = new Visitor(platform, Device.MOUSE);
    visitor.choose("Credits");
    assertThat(visitor.screen()).contains("Fünfkopf", "Callstack Overflow");
  }

  @Test
  void isIdleOnlyWhenNothingMoves() {
    Visitor visitor = new Visitor(platform, Device.BUTTONS);
    assertThat(visitor.menu.idle()).isFalse();
    visitor.waitASecond();
    assertThat(visitor.menu.idle()).isTrue();
    visitor.tap(Action.DOWN);
    visitor.menu.tick(Inputs.IDLE);
    assertThat(visitor.menu.idle()).isFalse();
    visitor.waitASecond();
    assertThat(visitor.menu.idle()).isTrue();
  }

  @Test
  void goesOnFromASnapshotAtEveryTick() {
    List<Input> inputs = new ArrayList<>();
    for (Action action :
        List.of(
            Action.RIGHT,
            Action.BACK,
            Action.DOWN,
            Action.DOWN,
            Action.DOWN,
            Action.USE,
            Action.USE,
            Action.RIGHT,
            Action.DOWN)) {
      inputs.add(Inputs.tap(action));
      inputs.addAll(
          Collections.nCopies(action.equals(Action.RIGHT) ? 30 : 3, Inputs.hold(0, action)));
    }
    GameContract.assertRestoresAtEveryTick(
        platform.provider(), () -> new Visitor(platform, Device.BUTTONS).context, inputs);
  }

  @Test
  void opensASnapshotOfVersionOne() {
    String menuState =
        """
        {"places": [{"kind": "HOME", "subject": "", "focus": {"index": 3}},
                    {"kind": "CONTROLS", "subject": "beta/GAMEPAD", "focus": {"index": 9}}], "tick": 90}
        """;
    Snapshot snapshot = Snapshot.builder(1).state("trail", menuState.getBytes(UTF_8)).build();
    Game menu =
        platform.provider().restore(new Visitor(platform, Device.BUTTONS).context, snapshot);
    assertThat(menu.state()).isEqualTo(Map.of("page", "controls", "focus", "action:jump"));
  }

  @Test
  void mashingTheButtonsKeepsEveryWordOnASmallScreen() {
    platform.saves.add(save("alpha", "slot-a", "Level 9", "", false));
    Visitor visitor = new Visitor(platform, Device.BUTTONS);
    Random random = new Random(5);
    Set<Object> seen = new HashSet<>();
    for (int press = 0; press < 1500; press++) {
      visitor.tap(Action.STANDARD.get(random.nextInt(6)));
      platform.capturing = false;
      seen.add(visitor.page());
      RecordingScene scene = new RecordingScene(640, 360);
      visitor.menu.describe(scene, 1);
      assertThat(scene.canvas().marks(RecordingCanvas.Kind.TEXT))
          .allMatch(mark -> mark.box().x() >= 0 && mark.box().x() + mark.box().width() <= 640);
    }
    assertThat(seen).contains("modes", "saves", "settings", "controls", "packs", "credits");
  }

  private static SaveInfo save(
      String game, String name, String caption, String damage, boolean previous) {
    return new SaveInfo(game, name, caption, Instant.EPOCH, damage, previous);
  }
}

package hotplate.menu;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.GameInfo;
import hotplate.api.host.SaveInfo;
import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.online.Online;
import hotplate.api.pause.PauseMenu;
import hotplate.api.pause.PausedGame;
import hotplate.api.settings.Setting;
import hotplate.menu.Visitor.Device;
import hotplate.pause.PauseMenuProvider;
import hotplate.testkit.Inputs;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PauseMenuTest {
  private static final Setting.Flag SHAKE = new Setting.Flag("shake", "Screen shake", true);
  private static final Setting.Text MOTTO = new Setting.Text("motto", "Motto", "");

  private final FakePlatform platform = new FakePlatform();

  @BeforeEach
  void pause() {
    platform.games.add(GameInfo.of("alpha", "Alpha", "", Controls.standard(1)));
    platform.paused = Optional.of(platform.games.get(0));
    platform.pauseMenu =
        PauseMenu.STANDARD.withEntries(Action.of("restart", "Restart")).withSettings(SHAKE, MOTTO);
  }

  private Visitor open(Device device, String page) {
    PauseMenuProvider provider = platform.pauseProvider();
    var online = new FakeOnline();
    provider.online = online;
    provider.clipboard = online;
    var visitor = new Visitor(provider, device, Map.of(Online.PAGE_OPTION, page));
    visitor.waitASecond();
    return visitor;
  }

  @ParameterizedTest
  @EnumSource
  void changesTheGamesOwnSettingsSavesAndPressesItsEntry(Device device) {
    Visitor visitor = open(device, PausedGame.PAUSE_PAGE);
    visitor.choose("Settings", "Screen shake", "Motto");
    visitor.menu.tick(Inputs.type("Onward\n"));
    assertThat(platform.settings.get("alpha", SHAKE)).isFalse();
    assertThat(platform.settings.get("alpha", MOTTO)).isEqualTo("Onward");
    visitor.back();
    visitor.choose("Save");
    visitor.menu.tick(Inputs.type("before the boss\n"));
    assertThat(visitor.context.hasLeft()).isFalse();
    visitor.choose("Restart");
    assertThat(platform.calls).containsExactly("save before the boss", "press restart");
    assertThat(visitor.context.hasLeft()).isTrue();
  }

  @Test
  void asksBeforeANamedSaveReplacesAnother() {
    platform.saves.add(new SaveInfo("alpha", "Save 1", "", Instant.EPOCH, "", false));
    Visitor visitor = open(Device.BUTTONS, PausedGame.PAUSE_PAGE);

    visitor.choose("Save");
    assertThat(visitor.screen()).contains("Save 2");
    visitor.menu.tick(Inputs.type("save 1\n"));
    assertThat(platform.calls).isEmpty();
    visitor.choose("Replace");

    assertThat(platform.calls).containsExactly("save save 1");
    assertThat(visitor.page()).isEqualTo("pause");
  }

  @Test
  void withNoMainMenuItOffersWhatThatWould() {
    assertThat(open(Device.BUTTONS, PausedGame.PAUSE_PAGE).screen())
        .contains("Main menu")
        .doesNotContain("New game");
    platform.hasMainMenu = false;
    Visitor visitor = open(Device.BUTTONS, PausedGame.PAUSE_PAGE);
    assertThat(visitor.screen()).contains("Packs").doesNotContain("Main menu", "Hotplate");
    visitor.choose("Play online", "Quit", "New game", "Play");
    assertThat(platform.calls)
        .containsExactly("start pause-menu {page=online}", "quit", "start alpha {}");
  }

  @Test
  void backFromTheOnlinePageGoesOnWithTheGame() {
    platform.saves.add(
        new SaveInfo("alpha", SaveInfo.AUTOSAVE, "Level 2", Instant.EPOCH, "", false));
    open(Device.BUTTONS, Online.ONLINE_PAGE).back();
    assertThat(platform.calls).containsExactly("load Level 2");
  }
}

package hotplate.menu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Game;
import hotplate.api.game.GameInfo;
import hotplate.api.game.Snapshot;
import hotplate.api.host.SaveInfo;
import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.EditKey;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.online.NearbyGame;
import hotplate.api.online.Online;
import hotplate.api.online.Participant;
import hotplate.api.online.Participant.Link;
import hotplate.api.online.Status;
import hotplate.api.pack.PackInfo;
import hotplate.api.ui.Theme;
import hotplate.menu.Visitor.Device;
import hotplate.pause.PauseMenuProvider;
import hotplate.testkit.GameContract;
import hotplate.testkit.Inputs;
import hotplate.testkit.RecordingCanvas.Kind;
import hotplate.testkit.RecordingScene;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class OnlineMenuTest {
  private static final String INVITE = "hotplate1-AAAABBBBCCCCsecretsecretsecretZZZZ";
  private static final Participant HAL = new Participant(0, "Hal", List.of(0), 0, Link.GOOD, true);
  private static final Participant ANN =
      new Participant(1, "Ann", List.of(1), 320, Link.BAD, false);
  private static final Participant BO = new Participant(2, "Bo", List.of(), 20, Link.GOOD, false);
  private static final Status ASKING = new Status.Asking("Hal", List.of("x.tiles 0.3.0"));

  private final FakePlatform platform = new FakePlatform();
  private final FakeOnline online = new FakeOnline();

  @BeforeEach
  void install() {
    List<GameInfo.Mode> modes =
        List.of(
            new GameInfo.Mode("Campaign", Map.of()),
            new GameInfo.Mode("Endless", Map.of("mode", "endless")));
    platform.games.add(
        new GameInfo("alpha", "Alpha", "First.", Controls.standard(4), List.of(), modes));
  }

  @Test
  void theEntryIsThereOnlyWithBothServices() {
    MenuProvider provider = platform.provider();
    var visitor = new Visitor(provider, Device.BUTTONS, page(Online.ONLINE_PAGE));
    provider.online = online;
    visitor.waitASecond();
    assertThat(visitor.page()).isEqualTo("home");
    assertThat(visitor.screen()).doesNotContain("Play online");
    provider.clipboard = online;
    visitor.choose("Play online");
    assertThat(visitor.page()).isEqualTo("online");
  }

  @ParameterizedTest
  @EnumSource
  void hostsAModeOrASaveAsFarAsIsChosen(Device device) {
    Visitor visitor = open(device, "");
    platform.saves.add(new SaveInfo("alpha", "slot", "Level 2", Instant.EPOCH, "", false));
    platform.saves.add(new SaveInfo("alpha", "online", "Level 7", Instant.EPOCH, "", false));
    platform.saves.add(new SaveInfo("alpha", "torn", "", Instant.EPOCH, "it is cut short", false));
    platform.saves.add(new SaveInfo("gone", "orphan", "", Instant.EPOCH, "", false));
    visitor.choose("Play online", "Host a game");
    assertThat(visitor.screen())
        .containsSubsequence("Online", "Level 7", "Campaign", "slot")
        .doesNotContain("torn", "orphan");
    visitor.choose("Endless");
    assertThat(visitor.screen()).contains("router");
    assertThat(online.calls).isEmpty();
    visitor.choose("On the local network", "Host a game", "Online", "On the internet");
    assertThat(online.calls)
        .containsExactly("host alpha {mode=endless} LOCAL_NETWORK", "host save online INTERNET");
    assertThat(online.browses).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void joinsByTheInviteOnTheClipboard(Device device) {
    Visitor visitor = open(device, Online.ONLINE_PAGE);
    online.clipboard = "Downloads/hotplate-1.1.0-portable.zip";
    visitor.choose("Paste or type an invite");
    assertThat(visitor.menu.inputMode(0)).isEqualTo(InputMode.TEXT);
    visitor.menu.tick(Inputs.type("bread\n"));
    assertThat(visitor.context.notices().toString()).contains("is no invite");
    visitor.menu.tick(Inputs.type(EditKey.DELETE_WORD.character() + INVITE + "\n"));
    assertThat(online.calls).containsExactly("join " + INVITE + " 1");
    online.calls.clear();
    online.clipboard = " " + INVITE + "\n";
    visitor.choose(
        "Paste or type an invite", "Join as", "Paste or type an invite", "Join as", "Join as");
    assertThat(visitor.screen()).contains("A watcher");
    visitor.choose("Paste or type an invite");
    assertThat(online.calls)
        .containsExactly("join " + INVITE + " 1", "join " + INVITE + " 2", "join " + INVITE + " 0");
  }

  @ParameterizedTest
  @EnumSource
  void browsesOnlyWhileTheListIsShown(Device device) {
    Visitor visitor = open(device, Online.ONLINE_PAGE);
    assertThat(online.browses).isZero();
    visitor.choose("Find a game on the local network");
    visitor.waitASecond();
    assertThat(visitor.screen()).contains("Looking for games");
    assertThat(online.browses).isGreaterThanOrEqualTo(Game.TICKS_PER_SECOND);
    online.nearby.add(new NearbyGame("a", "Alpha", "Hal", 2));
    online.nearby.add(new NearbyGame("b", "Beta", "Bo", 1));
    visitor.choose("Beta");
    assertThat(online.calls).containsExactly("join nearby b 1");
    online.browses = 0;
    visitor.waitASecond();
    assertThat(online.browses).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void joiningShowsItsStepAndProgressAndCanBeCancelled(Device device) {
    online.status = new Status.Joining("Fetching Winter levels", 0.5f);
    Visitor visitor = open(device, Online.ONLINE_PAGE);
    assertThat(visitor.screen()).contains("Fetching Winter levels");
    assertThat(visitor.look().canvas().marks(Kind.PANEL))
        .anyMatch(bar -> bar.color().equals(Theme.DEFAULT.accent()) && bar.box().width() == 272);
    assertThat(visitor.menu.idle()).isFalse();
    visitor.choose("Cancel");
    assertThat(online.calls).containsExactly("leave");
    online.status = new Status.Offline("You gave up.");
    visitor.waitASecond();
    assertThat(visitor.page()).isEqualTo("online");
    assertThat(visitor.menu.idle()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {Online.ONLINE_PAGE, Online.SESSION_PAGE})
  void theHostsCodeIsRefusedByDefaultAndNotAnsweredByPressesMeantForTheGame(String page) {
    online.status = new Status.Joining("Connecting", -1);
    Visitor visitor = open(Device.BUTTONS, page);
    online.status = ASKING;
    visitor.menu.tick(Inputs.IDLE);
    visitor.tap(Action.USE, Action.RIGHT, Action.USE);
    assertThat(online.calls).isEmpty();
    visitor.waitASecond();
    assertThat(visitor.screen()).contains("Hal", "no sandbox", "x.tiles 0.3.0");
    visitor.tap(Action.USE, Action.RIGHT, Action.BACK);
    assertThat(online.calls).containsExactly("answer false", "answer false");

    online.status = new Status.Asking("Hal", List.of("x.other 1.0.0"));
    visitor.waitASecond();
    assertThat(visitor.menu.state()).containsEntry("focus", "refuse");
    visitor.choose("Trust and run");
    assertThat(online.calls).endsWith("answer true");
    assertThat(visitor.context.hasLeft()).isEqualTo(page.equals(Online.SESSION_PAGE));
  }

  @Test
  void anEndingIsShownOnceForEachTry() {
    online.status = new Status.Offline("The host has gone. The game is saved.");
    online.clipboard = INVITE;
    Visitor visitor = open(Device.BUTTONS, Online.ONLINE_PAGE);
    assertThat(visitor.screen()).contains("The host has gone. The game is saved.");
    visitor.choose("Close");
    visitor.back();
    visitor.choose("Play online", "Paste or type an invite");
    assertThat(visitor.page()).isEqualTo("online");
    visitor.waitASecond();
    assertThat(visitor.page()).isEqualTo("ending");
  }

  @ParameterizedTest
  @EnumSource
  void borrowedPacksAreOfferedAfterTheEndingAndCanWait(Device device) {
    online.status = new Status.Offline("The host ended the session.");
    online.borrowed.addAll(
        List.of(pack("ice", "it needs snow"), pack("snow", ""), pack("mud", "")));
    Visitor visitor = open(device, Online.ONLINE_PAGE);
    visitor.choose("Close", "Keep it");
    assertThat(visitor.context.notices().toString()).contains("needs snow");
    visitor.choose("Not now", "Keep it", "Discard it");
    assertThat(visitor.page()).isEqualTo("online");
    visitor.choose("ice levels", "Discard it");
    assertThat(online.calls).containsExactly("keep snow true", "keep mud false", "keep ice false");
  }

  @Test
  void overAGameOneUseCopiesTheInviteWhichIsNeitherShownWholeNorSaved() {
    online.status = new Status.InSession(true, "", "", List.of(HAL), List.of());
    Visitor visitor = open(Device.BUTTONS, Online.SESSION_PAGE);
    online.clipboard = "mine";
    visitor.tap(Action.USE);
    assertThat(online.clipboard).isEqualTo("mine");
    online.status = hosting(List.of());
    visitor.menu.tick(Inputs.IDLE);
    visitor.tap(Action.USE);
    assertThat(online.clipboard).isEqualTo(INVITE);
    assertThat(visitor.screen()).contains("Copied", "hotplate1-AAAA").doesNotContain("secret");
    assertThat(new String(visitor.menu.snapshot().part("trail"), UTF_8)).doesNotContain("secret");
    assertThat(visitor.look().views()).isEmpty();
    assertThat(visitor.look().canvas().marks(Kind.PANEL))
        .noneMatch(mark -> mark.box().height() >= 720 && mark.color().alpha() > 0.6f);
  }

  @ParameterizedTest
  @EnumSource
  void theHostAdmitsTurnsAwayRemovesAndEnds(Device device) {
    online.status = hosting(List.of(BO));
    Visitor visitor = open(device, Online.SESSION_PAGE);
    assertThat(visitor.menu.state()).containsEntry("focus", "admit:2");
    visitor.choose("Admit Bo", "Turn away Bo", "Ann", "Let them stay", "Hal (you)", "Ann");
    assertThat(online.calls).containsExactly("admit Bo true", "admit Bo false");
    visitor.choose("Remove");
    assertThat(visitor.screen()).contains("P2 · ⚠ 320 ms");
    online.status = hosting(List.of());
    visitor.waitASecond();
    visitor.tap(Action.UP, Action.UP);
    visitor.choose("End the session", "End it");
    assertThat(online.calls).endsWith("admit Bo false", "remove Ann", "leave");
  }

  @Test
  void someoneWhoAsksDoesNotTakeTheFocus() {
    online.status = hosting(List.of());
    Visitor visitor = open(Device.BUTTONS, Online.SESSION_PAGE);
    online.status = hosting(List.of(BO));
    visitor.menu.tick(Inputs.IDLE);
    assertThat(visitor.screen()).containsSubsequence("Bo asks to join", "Copy the invite");
    assertThat(visitor.menu.state()).containsEntry("focus", "invite");
  }

  @ParameterizedTest
  @EnumSource
  void aGuestReadsTheTroubleOpensTheSettingsAndLeaves(Device device) {
    online.status =
        new Status.InSession(false, "", "Hal is quiet.\nWait a bit.", List.of(HAL, BO), List.of());
    Visitor visitor = open(device, Online.SESSION_PAGE);
    assertThat(visitor.screen()).contains("Watching").doesNotContain("invite");
    visitor.choose("Bo", "⚠ Hal is quiet.");
    assertThat(visitor.screen()).contains("Wait a bit.");
    visitor.choose("Close", "Settings");
    assertThat(visitor.page()).isEqualTo("settings");
    visitor.back();
    visitor.choose("Leave the session", "Stay");
    assertThat(online.calls).isEmpty();
    assertThat(visitor.context.hasLeft()).isFalse();
    visitor.back();
    assertThat(visitor.context.hasLeft()).isTrue();
    visitor.choose("Leave the session", "Leave");
    assertThat(online.calls).containsExactly("leave");
  }

  @Test
  void anyPlayerAtTheScreenCanResume() {
    online.status = new Status.InSession(false, "", "", List.of(HAL), List.of());
    Visitor visitor = open(Device.BUTTONS, Online.SESSION_PAGE);
    var use = new PlayerInput(Set.of(), List.of("use"), Map.of());
    visitor.menu.tick(new Input(List.of(PlayerInput.NONE, use), Pointer.NONE, ""));
    assertThat(visitor.context.hasLeft()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {Online.ONLINE_PAGE, Online.SESSION_PAGE})
  void goesOnFromASnapshotAtEveryTick(String page) {
    online.status =
        page.equals(Online.SESSION_PAGE) ? hosting(List.of(BO)) : new Status.Offline("Gone.");
    online.borrowed.add(pack("snow", ""));
    List<Input> inputs = new ArrayList<>(Collections.nCopies(46, Inputs.IDLE));
    Stream.of(Action.USE, Action.USE, Action.UP, Action.UP, Action.RIGHT, Action.UP, Action.USE)
        .forEach(action -> inputs.add(Inputs.tap(action)));
    GameContract.assertRestoresAtEveryTick(
        online.provider(platform), () -> open(Device.BUTTONS, page).context, inputs);
  }

  @Test
  void aSnapshotFromBeforeOnlinePlayJoinsAsOnePlayer() {
    String menuState =
        "{\"places\": [{\"kind\": \"HOME\", \"subject\": \"\", \"focus\": {\"index\": 1}}]}";
    Snapshot snapshot = Snapshot.builder(1).state("trail", menuState.getBytes(UTF_8)).build();
    Game menu = online.provider(platform).restore(open(Device.BUTTONS, "").context, snapshot);
    online.clipboard = INVITE;
    Stream.of(Action.USE, Action.DOWN, Action.DOWN, Action.USE)
        .map(Inputs::tap)
        .forEach(menu::tick);
    assertThat(online.calls).containsExactly("join " + INVITE + " 1");
  }

  @Test
  void longNamesStayOnASmallScreenWhateverIsPressed() {
    String name = "Very\nlong ".repeat(500);
    var guest = new Participant(1, name, List.of(1), 9, Link.GOOD, false);
    online.nearby.add(new NearbyGame("a", name, name, 1));
    List<Status> statuses =
        List.of(
            new Status.Offline(""),
            new Status.InSession(true, INVITE, "", List.of(HAL, guest), List.of(guest)),
            new Status.Asking(name, Collections.nCopies(50, name)));
    Random random = new Random(3);
    Set<Object> seen = new HashSet<>();
    for (Status status : statuses) {
      online.status = status;
      String page = status instanceof Status.InSession ? Online.SESSION_PAGE : Online.ONLINE_PAGE;
      for (int visit = 0; visit < 20; visit++) {
        Visitor visitor = open(Device.BUTTONS, page);
        for (int press = 0; press < 4; press++) {
          visitor.tap(List.of(Action.UP, Action.DOWN, Action.USE).get(random.nextInt(3)));
          seen.add(visitor.page());
          var scene = new RecordingScene(640, 360);
          visitor.menu.describe(scene, 1);
          assertThat(scene.canvas().marks(Kind.TEXT))
              .allMatch(mark -> mark.box().x() >= 0 && mark.box().x() + mark.box().width() <= 640)
              .noneMatch(mark -> mark.name().contains("\n"));
          if (status instanceof Status.Asking) {
            assertThat(String.join(" ", scene.texts())).contains("no sandbox");
          }
        }
      }
    }
    assertThat(seen).contains("nearby", "reach", "remove_guest", "host_code");
  }

  private Visitor open(Device device, String page) {
    PauseMenuProvider pause = platform.pauseProvider();
    pause.online = online;
    pause.clipboard = online;
    var visitor =
        new Visitor(
            page.equals(Online.SESSION_PAGE) ? pause : online.provider(platform),
            device,
            page(page));
    visitor.waitASecond();
    return visitor;
  }

  private static Map<String, String> page(String page) {
    return page.isEmpty() ? Map.of() : Map.of(Online.PAGE_OPTION, page);
  }

  private static Status hosting(List<Participant> asking) {
    return new Status.InSession(true, INVITE, "", List.of(HAL, ANN), asking);
  }

  private static PackInfo pack(String id, String trouble) {
    return new PackInfo(id, id + " levels", "1.0.0", PackInfo.State.ON, id, false, trouble);
  }
}

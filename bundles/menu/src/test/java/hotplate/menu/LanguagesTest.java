package hotplate.menu;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Game;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Launch;
import hotplate.api.host.BundleInfo;
import hotplate.api.host.Bundles;
import hotplate.api.host.SaveInfo;
import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.online.NearbyGame;
import hotplate.api.online.Online;
import hotplate.api.online.Participant;
import hotplate.api.online.Status;
import hotplate.api.pack.PackInfo;
import hotplate.api.pause.PausedGame;
import hotplate.api.replay.ReplayInfo;
import hotplate.api.replay.Replays;
import hotplate.api.words.Words;
import hotplate.pause.PauseMenuProvider;
import hotplate.pause.pages.OpenPage;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import hotplate.testkit.RecordingCanvas.Kind;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.TestContext;
import hotplate.testkit.WordsContract;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hotplate's own text, in the languages that it ships and in the stretched one. */
class LanguagesTest {
  private static final Path PROJECT = Path.of("../pause");
  private static final FolderContent CONTENT =
      new FolderContent().add("hotplate-words", PROJECT.resolve("src/main/resources/pack"));

  /** Proper names, units, and what the doubles call their things. */
  private static final String[] NAMES = {
    "Hotplate|Team .*|Apache Felix|LWJGL|Vulkan.*|Inter .*|JOML.*|Jackson.*|picocli.*",
    "SHA-256 \\w+|\\d ms|hotplate1-\\S*",
    "(?i)\\S*zz\\S*|Winter|Tiles|tiles|Levels on ice|CC0|somewhere|Reading|Fetching"
  };

  @Test
  void everyMessageIsTranslatedIntoEveryLanguage() {
    WordsContract.assertTranslated(PROJECT, WordsContract.LANGUAGES);
  }

  @ParameterizedTest
  @CsvSource({
    "de-AT, Einstellungen",
    "es-MX, Ajustes",
    "es-419, Ajustes",
    "ja-JP, 設定",
    "zh, 设置",
    "zh_CN.UTF-8, 设置",
    "zh-Hans-SG, 设置",
    "zh-TW, Settings",
    "fr, Settings"
  })
  void aSystemsLanguageFindsItsTranslation(String tag, String settings) {
    assertThat(context("", tag).words().tr("Settings")).isEqualTo(settings);
  }

  @Test
  void whatTheHostSaysInEnglishIsShownInThePlayersLanguage() {
    assertThat(
            context("", "de")
                .words()
                .trFormatted(
                    "The connection to the host is lost (it has stopped answering)."
                        + " The game is saved as 'save'; you can host it from there."))
        .isEqualTo(
            "Die Verbindung zum Host ist abgerissen (er antwortet nicht mehr)."
                + " Das Spiel ist als „save“ gespeichert; du kannst es von dort aus hosten.");
    assertThat(
            context("", "ja").words().trFormatted("This is not an invite; copy the invite alone."))
        .isEqualTo("これは招待コードではありません。招待コードだけをコピーしてください。");
  }

  @Test
  void everyPageIsTranslatedAndFitsWhenStretched() {
    Set<Object> seen = new HashSet<>();
    var ann = new Participant(1, "Zz", List.of(1), 30, Participant.Link.GOOD, false);
    var host = new Participant(0, "Zz", List.of(0), 0, Participant.Link.GOOD, true);
    var pack = new PackInfo("zz", "Zz", "1.0.0", PackInfo.State.ON, "zz.zip", false, "");

    explore(seen, "", world -> {});
    explore(seen, "", world -> world.firstPresses = List.of(Action.DOWN, Action.RIGHT));
    explore(seen, PausedGame.PAUSE_PAGE, world -> world.platform.hasMainMenu = false);
    explore(seen, "", world -> world.platform.safeMode = true);
    explore(
        seen,
        "",
        world -> world.platform.offers.add(new Bundles.Offer("zz", "1", Path.of("zz.jar"), "ab")));
    explore(seen, Online.ONLINE_PAGE, world -> world.online.borrowed.add(pack));
    for (Status status :
        List.of(
            new Status.Joining("Calling the host", 0.5f),
            new Status.Asking("Zz", List.of("zz 1.0.0")),
            new Status.Offline("The host has ended the game."))) {
      explore(seen, Online.ONLINE_PAGE, world -> world.online.status = status);
    }
    String trouble = "Waiting for 2 more guests.";
    var session = new Status.InSession(true, "zz", trouble, List.of(host, ann), List.of(ann));
    explore(seen, Online.SESSION_PAGE, world -> world.online.status = session);

    assertThat(seen)
        .containsAll(
            Stream.of(OpenPage.Kind.values())
                .filter(kind -> kind != OpenPage.Kind.SETTING_TEXT)
                .map(kind -> kind.name().toLowerCase(Locale.ROOT))
                .toList());
  }

  /** Puts the focus on every row of every page, and chooses each once. */
  private static void explore(Set<Object> seen, String page, Consumer<World> setUp) {
    Set<Object> earlier = Set.copyOf(seen);
    Set<Object> visited = new HashSet<>();
    Deque<List<Input>> paths = new ArrayDeque<>(List.of(List.of()));
    while (!paths.isEmpty()) {
      List<Input> path = paths.remove();
      var world = new World();
      setUp.accept(world);
      Game menu = world.start(page);
      path.forEach(input -> settle(menu, input));
      Object kind = menu.state().get("page");
      if ((!path.isEmpty() && earlier.contains(kind)) || !visited.add(menu.state())) {
        continue;
      }
      seen.add(kind);
      var scene = new RecordingScene(1280, 720);
      menu.describe(scene, 1);
      WordsContract.assertReadable(scene.canvas(), NAMES);
      boolean dialog =
          scene.canvas().marks(Kind.HIT_AREA).stream()
              .anyMatch(area -> area.name().startsWith("dialog"));
      List<Input> next =
          menu.inputMode(0) == InputMode.TEXT
              ? List.of(Inputs.type("zz\n"))
              : Stream.of(dialog ? Action.RIGHT : Action.DOWN, Action.USE)
                  .map(Inputs::tap)
                  .toList();
      next.forEach(input -> paths.add(Stream.concat(path.stream(), Stream.of(input)).toList()));
    }
  }

  private static void settle(Game menu, Input input) {
    menu.tick(input);
    // These pages ignore presses for a moment.
    if (List.of("install", "host_code").contains(menu.state().get("page"))) {
      Stream.generate(() -> Inputs.IDLE).limit(45).forEach(menu::tick);
    }
  }

  private static TestContext context(String page, String language) {
    return new TestContext(Launch.of("menu", Map.of(Online.PAGE_OPTION, page)), CONTENT)
        .withLanguage(language);
  }

  /** A machine with one of everything. */
  private static final class World implements Replays {
    /** By first page, so that the PO files are read once for each. */
    private static final Map<String, TestContext> STRETCHED = new HashMap<>();

    final FakePlatform platform = new FakePlatform();
    final FakeOnline online = new FakeOnline();
    final FakeIndexes indexes = new FakeIndexes();
    List<Action> firstPresses = List.of();

    World() {
      List<GameInfo.Mode> modes =
          List.of(new GameInfo.Mode("Campaign", Map.of()), new GameInfo.Mode("Endless", Map.of()));
      Controls controls = Controls.standard(1).withAxes(Axis.X);
      platform.games.add(new GameInfo("zz", "Zz", "A game of zz.", controls, List.of(), modes));
      platform.paused = Optional.of(platform.games.get(0));
      platform.saves.add(new SaveInfo("zz", "zz", "", Instant.EPOCH, "", false));
      platform.packs.add(
          new PackInfo(
              "zz",
              "Zz",
              "1.0.0",
              PackInfo.State.WAITING,
              "zz.zip",
              false,
              "Zz needs zz 2 or newer; it is not installed."));
      platform.bundles.add(
          new BundleInfo("zz", "1.0.0", "ACTIVE", Path.of("zz.jar"), BundleInfo.Source.USER, ""));
      online.nearby.add(new NearbyGame("zz", "Zz", "Zz", 2));
      indexes.addresses.add("somewhere");
      indexes.undoable = Optional.of("Zz 1.0.0");
      indexes.outcome = Optional.of("Installed Zz.");
    }

    Game start(String page) {
      GameProvider provider;
      if (page.equals(PausedGame.PAUSE_PAGE) || page.equals(Online.SESSION_PAGE)) {
        PauseMenuProvider pause = platform.pauseProvider();
        pause.online = online;
        pause.clipboard = online;
        provider = pause;
      } else {
        MenuProvider main = online.provider(platform);
        main.indexes = indexes;
        main.replays = this;
        provider = main;
      }
      Game menu =
          provider.start(
              STRETCHED.computeIfAbsent(page, first -> context(first, Words.PSEUDO_LANGUAGE)));
      Stream.generate(() -> Inputs.IDLE)
          .limit(page.equals(Online.ONLINE_PAGE) ? 46 : 1)
          .forEach(menu::tick);
      firstPresses.forEach(action -> menu.tick(Inputs.tap(action)));
      return menu;
    }

    @Override
    public List<ReplayInfo> list() {
      return List.of(new ReplayInfo("zz", "last minute", Instant.EPOCH, Path.of("zz.replay")));
    }

    @Override
    public void watch(ReplayInfo replay) {}

    @Override
    public void delete(ReplayInfo replay) {}
  }
}

package hotplate.host.drive;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.Key;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.replay.ReplayInfo;
import hotplate.api.words.Words;
import hotplate.gpu.InputDevices;
import hotplate.host.store.ReplayFolder;
import hotplate.host.time.TimeControl;
import hotplate.host.timeline.TimelineScreen;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import hotplate.testkit.RecordingCanvas;
import hotplate.testkit.TestContext;
import hotplate.testkit.WordsContract;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.BundleException;

/** The timeline under a mouse and keys, frame by frame. */
class TimelineScreenTest {
  @TempDir Path home;
  private TimedRun game;
  private TimelineScreen screen;
  private RecordingCanvas canvas = new RecordingCanvas(1280, 720);
  private final Devices devices = new Devices();
  private Words words = Words.ENGLISH;

  @BeforeEach
  void start() throws BundleException {
    game = new TimedRun(home, true);
    game.playTwoSeconds();
    screen =
        new TimelineScreen(
            game.run.time(),
            text -> words.tr(text),
            devices,
            (x, y) -> canvas.hit(1280 * x, 720 * y).orElse(""),
            new TimelineScreen.Actions() {
              @Override
              public void step() {
                game.run.step(1);
              }

              @Override
              public void record() {
                game.run.recorder().record(Optional.empty());
              }

              @Override
              public void leave() {
                throw new AssertionError("a paused game is not left by a stray key");
              }
            });
    frame();
  }

  @AfterEach
  void end() throws BundleException {
    game.close();
  }

  @Test
  void isTranslatedAndFitsWhenStretched() {
    words =
        new TestContext(Launch.of("game", Map.of()), new FolderContent())
            .withLanguage(Words.PSEUDO_LANGUAGE)
            .words();

    press(Key.F6);

    assertThat(canvas.texts()).contains(words.tr("Play from here"));
    WordsContract.assertReadable(canvas);
  }

  private void frame() {
    screen.enable(true, Set.of());
    screen.update(1 / 60.0);
    screen.enable(true, Set.of());
    screen.beforeDrawing();
    canvas = new RecordingCanvas(1280, 720);
    screen.draw(canvas);
  }

  private void press(Key... keys) {
    for (Key key : keys) {
      assertThat(devices.reserved).contains(key);
      screen.press(key);
      frame();
    }
  }

  private void mouse(float x, float y, Set<Pointer.Button> held, Set<Pointer.Button> pressed) {
    devices.pointer = new Pointer(x / 1280, y / 720, 16 / 9f, "", true, held, pressed, 0);
    frame();
  }

  private RecordingCanvas.Box area(String id) {
    return canvas.marks(RecordingCanvas.Kind.HIT_AREA).stream()
        .filter(mark -> mark.name().equals("timeline:" + id))
        .findFirst()
        .orElseThrow()
        .box();
  }

  private void click(String id) {
    RecordingCanvas.Box box = area(id);
    mouse(box.x() + 5, box.y() + 5, Set.of(Pointer.Button.PRIMARY), Set.of(Pointer.Button.PRIMARY));
  }

  /** Drags along the track, between two shares of its length. */
  private void drag(Pointer.Button button, float from, float to) {
    float y = area("track").y() + 20;
    mouse(20 + 1240 * from, y, Set.of(button), Set.of(button));
    mouse(20 + 1240 * to, y - 200, Set.of(button), Set.of());
    mouse(20 + 1240 * to, y - 200, Set.of(), Set.of());
  }

  @Test
  void inLivePlayTheGameKeepsItsKeysAndTheMouseAboveTheStrip() {
    assertThat(devices.reserved).containsOnly(Key.F6, Key.F7);
    var above =
        new Input(List.of(), new Pointer(0.5f, 0.9f, 1, "", true, Set.of(), Set.of(), 0), "");
    var onStrip =
        new Input(List.of(), new Pointer(0.5f, 0.999f, 1, "", true, Set.of(), Set.of(), 0), "");

    assertThat(screen.intercept(above)).isEqualTo(above);
    assertThat(screen.intercept(onStrip).pointer()).isEqualTo(Pointer.NONE);
    frame();
    assertThat(canvas.texts()).contains("Pause", "0:02.00");
  }

  @Test
  void keysMoveThroughTheHistoryAndSpacePlaysItAsRecorded() {
    String end = game.digest();
    press(Key.F6, Key.LEFT, Key.LEFT, Key.RIGHT, Key.ESCAPE);
    assertThat(game.tick()).isEqualTo(119);
    devices.down = Set.of(Key.LEFT_SHIFT);
    press(Key.LEFT);
    assertThat(game.tick()).isEqualTo(59);

    press(Key.HOME, Key.PERIOD, Key.MINUS, Key.MINUS, Key.SPACE);
    assertThat(canvas.texts()).contains("1/4×", "0:00.02");
    game.pass(500);

    assertThat(game.digest()).isEqualTo(end);
    assertThat(game.run.time().mode()).isEqualTo(TimeControl.Mode.PAUSED);
  }

  @Test
  void aPressInAPauseGoesToTheNextStepAlone() {
    press(Key.F6);
    devices.players = Inputs.tap(Action.USE).players();
    frame();
    frame();

    assertThat(screen.intercept(Input.NONE).player(0).pressed()).containsExactly("use");
    assertThat(screen.intercept(Input.NONE)).isEqualTo(Input.NONE);
  }

  @Test
  void theMouseScrubsMarksALoopAndTakesOver() {
    press(Key.F6);
    drag(Pointer.Button.PRIMARY, 0.9f, 0.35f);
    assertThat(game.tick()).isEqualTo(42);

    drag(Pointer.Button.SECONDARY, 0.75f, 0.25f);
    assertThat(game.run.time().loop().map(loop -> loop.fromTick() + " to " + loop.toTick()))
        .hasValue("30 to 90");
    game.pass(70);
    assertThat(game.tick()).isEqualTo(40);
    click("RECORD");
    assertThat(new ReplayFolder(game.services.folders()).list())
        .extracting(ReplayInfo::game)
        .containsExactly("tally");

    click("GO_ON");
    game.pass(1);
    assertThat(game.run.time().playhead().endTick()).isEqualTo(91);
  }

  @Test
  void theInspectorShowsWhatATickChangedAndMarksWhenAValueDid() {
    press(Key.F6, Key.I);
    click("inspector:tally");
    assertThat(canvas.texts()).doesNotContain("presses");
    click("inspector:tally");
    assertThat(canvas.texts())
        .containsSequence("presses", "2")
        .containsSequence("ticks", "119 → 120");

    click("inspector:tally.presses");
    devices.pointer = Pointer.NONE;
    devices.down = Set.of(Key.LEFT_CONTROL);
    press(Key.LEFT, Key.LEFT);

    assertThat(canvas.texts()).contains("State at tick 31").containsSequence("presses", "0 → 1");
  }

  private static final class Devices implements InputDevices {
    Set<Key> reserved = Set.of();
    Set<Key> down = Set.of();
    List<PlayerInput> players = List.of();
    Pointer pointer = Pointer.NONE;

    @Override
    public Input takeInput() {
      Input input = new Input(players, pointer, "");
      players = List.of();
      pointer = new Pointer(pointer.x(), pointer.y(), 1, "", false, pointer.held(), Set.of(), 0);
      return input;
    }

    @Override
    public void reserveKeys(Set<Key> keys) {
      reserved = keys;
    }

    @Override
    public boolean isDown(Key key) {
      return down.contains(key);
    }

    @Override
    public List<Key> takeHostKeys() {
      return List.of();
    }

    @Override
    public void start(String gameId, Controls controls, int players) {}

    @Override
    public void resume(Controls controls, int players) {}

    @Override
    public String label(int player, Action action) {
      return "";
    }
  }
}

package hotplate.menu;

import hotplate.api.game.Game;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.Pointer;
import hotplate.api.ui.Theme;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import hotplate.testkit.RecordingCanvas;
import hotplate.testkit.RecordingCanvas.Kind;
import hotplate.testkit.RecordingCanvas.Mark;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.TestContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Someone at the menu, who goes only by what is on the screen. */
final class Visitor {
  /** A keyboard and a gamepad reach a game as the same actions. */
  enum Device {
    BUTTONS,
    MOUSE
  }

  final FolderContent content = new FolderContent();
  final TestContext context;
  final Game menu;
  private final Device device;

  Visitor(FakePlatform platform, Device device) {
    this(platform.provider(), device, Map.of());
  }

  Visitor(GameProvider provider, Device device, Map<String, String> options) {
    this.device = device;
    context = new TestContext(Launch.of("menu", options), content);
    menu = provider.start(context);
  }

  /** Chooses the items with these labels, one after another. */
  void choose(String... labels) {
    for (String label : labels) {
      Mark mark = reach(label);
      menu.tick(
          device == Device.MOUSE
              ? Inputs.click(areaAt(mark.box().x() + 2, mark.box().y() + 5))
              : Inputs.tap(Action.USE));
    }
  }

  /** Moves a slider or choice up: by a step, or with the mouse a slider to its end. */
  void raise(String label) {
    Mark mark = reach(label);
    menu.tick(
        device == Device.MOUSE
            ? Inputs.click(areaAt(975, mark.box().y() + 5))
            : Inputs.tap(Action.RIGHT));
  }

  void back() {
    RecordingCanvas.Box arrow =
        look().canvas().marks(Kind.HIT_AREA).stream()
            .filter(mark -> mark.name().equals("back"))
            .map(Mark::box)
            .findFirst()
            .orElse(new RecordingCanvas.Box(0, 0, 0, 0));
    menu.tick(
        device == Device.MOUSE
            ? Inputs.click(areaAt(arrow.x() + 24, arrow.y() + 24))
            : Inputs.tap(Action.BACK));
  }

  void tap(Action... actions) {
    Stream.of(actions).forEach(action -> menu.tick(Inputs.tap(action)));
  }

  void waitASecond() {
    for (int tick = 0; tick < Game.TICKS_PER_SECOND; tick++) {
      menu.tick(Inputs.IDLE);
    }
  }

  String screen() {
    return String.join(" ", look().texts());
  }

  Object page() {
    return menu.state().get("page");
  }

  private Mark reach(String label) {
    for (int tries = 0; tries < 40; tries++) {
      // The focused item is the one in dark ink, and a dialog's is drawn last.
      Optional<Mark> found =
          look().canvas().marks(Kind.TEXT).stream()
              .filter(mark -> mark.name().equals(label))
              .filter(mark -> mark.clip().contains(mark.box().x(), mark.box().y() + 5))
              .filter(mark -> areaAt(mark.box().x() + 2, mark.box().y() + 5).contains("#"))
              .filter(
                  mark -> device == Device.MOUSE || mark.color().equals(Theme.DEFAULT.onAccent()))
              .filter(
                  mark ->
                      !inDialog()
                          || areaAt(mark.box().x() + 2, mark.box().y() + 5).startsWith("dialog"))
              .reduce((earlier, later) -> later);
      if (found.isPresent()) {
        return found.get();
      }
      Pointer wheel = new Pointer(0, 0, 1, "", false, Set.of(), Set.of(), -1);
      menu.tick(
          device == Device.MOUSE
              ? new Input(List.of(), wheel, "")
              : Inputs.tap(inDialog() ? Action.RIGHT : Action.DOWN));
    }
    throw new AssertionError("cannot reach " + label + " in: " + screen());
  }

  private boolean inDialog() {
    return look().canvas().marks(Kind.HIT_AREA).stream()
        .anyMatch(mark -> mark.name().startsWith("dialog"));
  }

  private String areaAt(float x, float y) {
    return look().canvas().hit(x, y).orElse("");
  }

  RecordingScene look() {
    RecordingScene scene = new RecordingScene(1280, 720);
    menu.describe(scene, 1);
    return scene;
  }
}

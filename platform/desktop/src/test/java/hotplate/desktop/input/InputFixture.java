package hotplate.desktop.input;

import hotplate.api.input.Axis;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.Key;
import hotplate.api.input.PadAxis;
import hotplate.api.input.PadButton;
import hotplate.api.input.PlayerInput;
import hotplate.desktop.settings.SavedSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A router with devices that the test works by hand. */
abstract class InputFixture {
  static final Controls SOLO = Controls.standard(1).withAxes(Axis.X, Axis.Y);
  static final Controls CREW = Controls.standard(4).withAxes(Axis.X, Axis.Y);

  @TempDir Path folder;
  InputRouter router;

  @BeforeEach
  void restart() {
    var saved = new SavedSettings(folder, List::of);
    router = new InputRouter(saved, saved);
  }

  void tap(Key... keys) {
    for (Key key : keys) {
      router.key(key, true);
      router.key(key, false);
    }
  }

  /** Reports these buttons as all that are down; the first report plugs the gamepad in. */
  boolean pad(int number, PadButton... down) {
    return router.gamepad(number, new PadReading("Xbox Controller", Set.of(down), Map.of()));
  }

  void tap(int number, PadButton button) {
    pad(number);
    pad(number, button);
    pad(number);
  }

  boolean stick(int number, float x, float y) {
    return router.gamepad(
        number,
        new PadReading("Xbox Controller", Set.of(), Map.of(PadAxis.LEFT_X, x, PadAxis.LEFT_Y, y)));
  }

  PlayerInput first() {
    return router.takeInput().player(0);
  }

  /** Each player's presses in the next tick, joined by spaces. */
  List<String> presses() {
    Input input = router.takeInput();
    return input.players().stream().map(player -> String.join(" ", player.pressed())).toList();
  }
}

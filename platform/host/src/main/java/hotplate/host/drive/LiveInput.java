package hotplate.host.drive;

import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.input.Pointer;
import hotplate.host.simulation.TickRecord;
import hotplate.host.time.TimeControl;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Input from the devices, with that of scripts and the console added. */
final class LiveInput implements TimeControl.Live {
  private final Supplier<Input> devices;
  private final ScriptedInput scripted;
  private final BiFunction<Float, Float, String> hitAreas;
  private final Router router;

  /** Stands between all that was gathered and the game. */
  interface Router {

    /** What the keyboard and the mouse are for now. */
    default InputMode mode() {
      return InputMode.PLAY;
    }

    /** Whether the last input went elsewhere, so that the game should get no tick for it. */
    default boolean withheld() {
      return false;
    }

    /** Takes one tick's input, gathered in a mode, and returns what the game gets of it. */
    Input route(Input gathered, InputMode mode);
  }

  /** The input of a tick that failed is kept for the version that mends it. */
  private @Nullable TickRecord unplayed;

  /** Takes a way to find the hit area under a point of the last frame. */
  LiveInput(
      Supplier<Input> devices,
      ScriptedInput scripted,
      BiFunction<Float, Float, String> hitAreas,
      Router router) {
    this.router = router;
    this.devices = devices;
    this.scripted = scripted;
    this.hitAreas = hitAreas;
  }

  @Override
  public TickRecord next() {
    if (unplayed == null) {
      InputMode mode = router.mode();
      Input input = scripted.merge(devices.get(), mode);
      Pointer pointer = input.pointer();
      unplayed =
          TickRecord.live(
              router.route(
                  new Input(
                      input.players(),
                      pointer.x() < 0
                          ? pointer
                          : pointer.over(hitAreas.apply(pointer.x(), pointer.y())),
                      input.typed()),
                  mode));
    }
    return unplayed;
  }

  /** Gathers the next tick, and tells whether its input has gone elsewhere. */
  boolean isWithheld() {
    next();
    return router.withheld();
  }

  @Override
  public void forget() {
    unplayed = null;
  }
}

package hotplate.host.drive;

import hotplate.api.input.Input;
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

  /** The input of a tick that failed is kept for the version that mends it. */
  private @Nullable TickRecord unplayed;

  /** Takes a way to find the hit area under a point of the last frame. */
  LiveInput(
      Supplier<Input> devices, ScriptedInput scripted, BiFunction<Float, Float, String> hitAreas) {
    this.devices = devices;
    this.scripted = scripted;
    this.hitAreas = hitAreas;
  }

  @Override
  public TickRecord next() {
    if (unplayed == null) {
      Input input = scripted.merge(devices.get());
      Pointer pointer = input.pointer();
      unplayed =
          TickRecord.live(
              new Input(
                  input.players(),
                  pointer.x() < 0
                      ? pointer
                      : pointer.over(hitAreas.apply(pointer.x(), pointer.y())),
                  input.typed()));
    }
    return unplayed;
  }

  @Override
  public void forget() {
    unplayed = null;
  }
}

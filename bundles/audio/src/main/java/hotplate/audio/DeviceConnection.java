package hotplate.audio;

import hotplate.api.content.Content;
import hotplate.api.settings.Settings;
import java.util.Optional;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/**
 * Keeps a mixer on the system's default sound device, whenever there is one. It belongs to one
 * thread.
 */
final class DeviceConnection implements AutoCloseable {
  private static final double RETRY_SECONDS = 3;
  private static final double FOLLOW_SECONDS = 1;

  private final SoundDevice soundDevice;
  private final Settings settings;
  private final Content content;
  private final Consumer<String> warnings;
  private Optional<Mixer> mixer = Optional.empty();
  private boolean tried;
  private double retryInSeconds = RETRY_SECONDS;
  private double followInSeconds;

  /** The system's default when the mixer was last put on it. */
  private String defaultName = "";

  DeviceConnection(
      SoundDevice soundDevice, Settings settings, Content content, Consumer<String> warnings) {
    this.soundDevice = soundDevice;
    this.settings = settings;
    this.content = content;
    this.warnings = warnings;
  }

  Optional<Mixer> mixer() {
    if (!tried) {
      tried = true;
      mixer = open();
      if (mixer.isEmpty()) {
        warnings.accept("There is no sound device, so Hotplate is silent until there is one.");
      }
    }
    return mixer;
  }

  /** Tries the device without a word. If it is busy, {@link #mixer} tries again. */
  boolean openIfFree() {
    if (!tried) {
      mixer = open();
      tried = mixer.isPresent();
    }
    return mixer.isPresent();
  }

  /** The mixer, if a device is open already. */
  Optional<Mixer> opened() {
    return mixer;
  }

  private Optional<Mixer> open() {
    try {
      defaultName = soundDevice.defaultName();
      return Mixer.open(soundDevice, settings, content, warnings);
    } catch (LinkageError e) {
      LoggerFactory.getLogger(DeviceConnection.class).debug("OpenAL cannot be loaded", e);
      return Optional.empty();
    }
  }

  void endFrame(double elapsedSeconds) {
    if (mixer().isEmpty()) {
      retryInSeconds -= elapsedSeconds;
      if (retryInSeconds <= 0) {
        retryInSeconds = RETRY_SECONDS;
        mixer = open();
      }
    } else if (soundDevice.connected(mixer.get().device())) {
      followDefault(mixer.get(), elapsedSeconds);
      mixer.get().endFrame(elapsedSeconds);
    } else {
      close();
      retryInSeconds = RETRY_SECONDS;
      warnings.accept("The sound device has gone, so Hotplate is silent until there is one.");
    }
  }

  /** A device that will not open yet, as headphones that have just connected, is tried again. */
  private void followDefault(Mixer open, double elapsedSeconds) {
    followInSeconds -= elapsedSeconds;
    if (followInSeconds > 0) {
      return;
    }
    followInSeconds = FOLLOW_SECONDS;
    String now = soundDevice.defaultName();
    if (!now.equals(defaultName) && soundDevice.moveToDefault(open.device())) {
      defaultName = now;
    }
  }

  @Override
  public void close() {
    mixer.ifPresent(Mixer::close);
    mixer = Optional.empty();
  }
}

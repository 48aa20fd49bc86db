package hotplate.audio;

import hotplate.api.content.Content;
import hotplate.api.settings.Settings;
import java.util.Optional;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/**
 * Opens the sound device, and keeps a mixer on it until the device is lost. It belongs to one
 * thread.
 */
final class DeviceConnection implements AutoCloseable {
  private static final double RETRY_SECONDS = 3;

  private final SoundDevice soundDevice;
  private final Settings settings;
  private final Content content;
  private final Consumer<String> warnings;
  private Optional<Mixer> mixer = Optional.empty();
  private boolean tried;

  /** Never, until a device has been open: a machine that has none is not polled. */
  private double retryInSeconds = Double.POSITIVE_INFINITY;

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
        warnings.accept("There is no sound device, so Hotplate is silent.");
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
      mixer.get().endFrame(elapsedSeconds);
    } else {
      close();
      retryInSeconds = RETRY_SECONDS;
      warnings.accept("The sound device has gone, so Hotplate is silent until there is one.");
    }
  }

  @Override
  public void close() {
    mixer.ifPresent(Mixer::close);
    mixer = Optional.empty();
  }
}

package hotplate.audio;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import hotplate.api.audio.AudioOutput;
import hotplate.api.audio.Listener;
import hotplate.api.audio.Music;
import hotplate.api.audio.Playback;
import hotplate.api.audio.Sound;
import hotplate.api.content.Content;
import hotplate.api.settings.Settings;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Hands every call to a thread of its own, so that opening the device, synthesising and decoding
 * never hold up a frame.
 */
@Component(service = AudioOutput.class)
public final class OpenAlOutput implements AudioOutput, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(OpenAlOutput.class);

  /** Past this the device is stuck, and calls are dropped. */
  private static final int MAX_WAITING = 1024;

  /** How long a stuck driver may hold up the doctor, a swap or the exit. */
  private static final long PATIENCE_SECONDS = 5;

  /** How often music is decoded and faded while no frames come. */
  private static final long MUSIC_MILLIS = 20;

  private final DeviceConnection connection;
  private final BlockingQueue<Runnable> calls = new LinkedBlockingQueue<>();
  private @Nullable Thread thread;
  private volatile boolean closed;
  private volatile Optional<MusicPlayer.Progress> progress = Optional.empty();
  private final Restated<Music> musicAsked = new Restated<>();
  private boolean loopSaid;
  private double loopsUnsaidSeconds = Double.POSITIVE_INFINITY;

  /** Starts no thread and loads no library. */
  @Activate
  public OpenAlOutput(@Reference Settings settings, @Reference Content content) {
    this(new DeviceConnection(new Speakers(), settings, content, LOG::warn));
  }

  OpenAlOutput(DeviceConnection connection) {
    this.connection = connection;
  }

  @Override
  public void play(Sound sound, Playback playback) {
    post(() -> connection.mixer().ifPresent(mixer -> mixer.play(sound, playback, null)));
  }

  @Override
  public void play(Sound sound, Playback playback, Vector3fc place) {
    var at = new Vector3f(place);
    post(() -> connection.mixer().ifPresent(mixer -> mixer.play(sound, playback, at)));
  }

  @Override
  public void loop(String name, Sound sound, Playback playback) {
    loopSaid = true;
    post(() -> connection.mixer().ifPresent(mixer -> mixer.loop(name, sound, playback, null)));
  }

  @Override
  public void loop(String name, Sound sound, Playback playback, Vector3fc place) {
    loopSaid = true;
    var at = new Vector3f(place);
    post(() -> connection.mixer().ifPresent(mixer -> mixer.loop(name, sound, playback, at)));
  }

  @Override
  public void listen(Listener listener) {
    post(() -> connection.mixer().ifPresent(mixer -> mixer.listen(listener)));
  }

  @Override
  public void music(Music music) {
    musicAsked.say(music);
    post(() -> connection.mixer().ifPresent(mixer -> mixer.music().ask(music)));
  }

  @Override
  public void resumeMusic(Music music, double seconds) {
    musicAsked.say(music);
    post(() -> connection.mixer().ifPresent(mixer -> mixer.music().resume(music, seconds)));
  }

  @Override
  public OptionalDouble musicSeconds(Music music) {
    return progress.stream()
        .filter(piece -> piece.sound().equals(music.sound()))
        .mapToDouble(MusicPlayer.Progress::seconds)
        .findAny();
  }

  @Override
  public void endFrame(double elapsedSeconds) {
    loopsUnsaidSeconds = loopSaid ? 0 : loopsUnsaidSeconds + elapsedSeconds;
    loopSaid = false;
    musicAsked.endFrame(elapsedSeconds);
    post(() -> connection.endFrame(elapsedSeconds));
  }

  @Override
  public boolean idle() {
    return !loopSaid
        && musicAsked.get().isEmpty()
        && loopsUnsaidSeconds >= Mixer.HOLD_SECONDS + Mixer.FADE_SECONDS;
  }

  @Override
  public Optional<String> deviceName() {
    return await(() -> connection.mixer().map(Mixer::deviceName));
  }

  @Override
  public boolean openBesideAnother() {
    return await(() -> Optional.of(connection.openIfFree())).orElse(false);
  }

  /** Asks the sound's thread; empty if that is closed or stuck. */
  private <T> Optional<T> await(Supplier<Optional<T>> question) {
    CompletableFuture<Optional<T>> answer = new CompletableFuture<>();
    post(() -> answer.complete(question.get()));
    try {
      return closed ? Optional.empty() : answer.get(PATIENCE_SECONDS, SECONDS);
    } catch (ExecutionException | TimeoutException e) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  private synchronized void post(Runnable call) {
    if (closed || calls.size() >= MAX_WAITING) {
      return;
    }
    if (thread == null) {
      thread = new Thread(this::serve, "hotplate-audio");
      thread.setDaemon(true);
      thread.start();
    }
    calls.add(call);
  }

  private void serve() {
    try (connection) {
      while (!closed) {
        boolean playing =
            connection.opened().filter(mixer -> mixer.music().isPlaying()).isPresent();
        Runnable call = playing ? calls.poll(MUSIC_MILLIS, MILLISECONDS) : calls.take();
        if (call == null) {
          connection.opened().ifPresent(Mixer::updateMusic);
        } else {
          call.run();
        }
        progress = connection.opened().flatMap(mixer -> mixer.music().progress());
      }
    } catch (InterruptedException | RuntimeException e) {
      LOG.warn("Sound has failed, so Hotplate is silent.", e);
    }
  }

  /** Closes the device and waits for the thread, which would pin this bundle's class loader. */
  @Deactivate
  @Override
  public synchronized void close() {
    closed = true;
    calls.add(() -> {});
    try {
      if (thread != null) {
        thread.join(SECONDS.toMillis(PATIENCE_SECONDS));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}

package hotplate.host.run;

import hotplate.api.audio.AudioOutput;
import hotplate.api.audio.Music;
import hotplate.api.audio.Sound;
import java.lang.ref.WeakReference;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Remembers how far the music has got, so that a sound bundle that is swapped in goes on there. */
final class MusicHandover {
  private final LongSupplier nanos;
  private WeakReference<AudioOutput> lastOutput = new WeakReference<>(null);
  private @Nullable Sound piece;
  private long startNanos;

  MusicHandover(LongSupplier nanos) {
    this.nanos = nanos;
  }

  void play(AudioOutput output, Music music) {
    long now = nanos.getAsLong();
    boolean samePiece = music.sound().equals(piece);
    if (!output.equals(lastOutput.get())) {
      lastOutput = new WeakReference<>(output);
      if (samePiece) {
        output.resumeMusic(music, (now - startNanos) / 1e9);
      }
    }
    piece = music.sound();
    startNanos = samePiece ? startNanos : now;
    output.musicSeconds(music).ifPresent(seconds -> startNanos = now - (long) (seconds * 1e9));
    output.music(music);
  }
}

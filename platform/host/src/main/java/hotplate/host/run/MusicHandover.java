package hotplate.host.run;

import hotplate.api.audio.AudioOutput;
import hotplate.api.audio.Music;
import java.lang.ref.WeakReference;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Remembers how far the music has got, so that a sound bundle that is swapped in goes on there. */
final class MusicHandover {
  private final LongSupplier nanos;
  private WeakReference<AudioOutput> lastOutput = new WeakReference<>(null);
  private @Nullable Music piece;
  private long startNanos;

  MusicHandover(LongSupplier nanos) {
    this.nanos = nanos;
  }

  /** Starts a new output on the piece that the last one is playing, without waiting for a frame. */
  void passTo(AudioOutput next) {
    AudioOutput old = lastOutput.get();
    if (piece != null && old != null && old.musicSeconds(piece).isPresent()) {
      play(next, piece);
      next.endFrame(0);
    }
  }

  void play(AudioOutput output, Music music) {
    long now = nanos.getAsLong();
    boolean samePiece = piece != null && music.sound().equals(piece.sound());
    if (!output.equals(lastOutput.get())) {
      lastOutput = new WeakReference<>(output);
      if (samePiece) {
        output.resumeMusic(music, (now - startNanos) / 1e9);
      }
    }
    piece = music;
    startNanos = samePiece ? startNanos : now;
    output.musicSeconds(music).ifPresent(seconds -> startNanos = now - (long) (seconds * 1e9));
    output.music(music);
  }
}

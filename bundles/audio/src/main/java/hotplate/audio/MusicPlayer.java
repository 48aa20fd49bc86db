package hotplate.audio;

import hotplate.api.audio.Music;
import hotplate.api.audio.Sound;
import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.ProblemException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays the piece that the frames ask for, and fades the others out. Fades run on the device's
 * clock, so they go on while an idle game draws no frames.
 */
final class MusicPlayer implements AutoCloseable {
  /** No fade is shorter, or it would click. */
  private static final double LEAST_FADE_SECONDS = 0.05;

  /** One more ends the oldest that is fading. */
  private static final int MAX_PIECES = 4;

  private final Content content;
  private final Consumer<String> warnings;
  private final Set<String> warned = new HashSet<>();
  private final Map<Sound, Piece> pieces = new LinkedHashMap<>();
  private final Restated<Music> asked = new Restated<>();
  private @Nullable Piece current;
  private double fadeSeconds;
  private long revision;

  /** How far a piece has got, loops included. */
  record Progress(Sound sound, double seconds) {}

  private static final class Piece {
    Music music;
    Optional<Long> stamp = Optional.empty();

    /** Empty if its file is missing or broken. */
    Optional<Stream> stream = Optional.empty();

    double seconds;
    double level;

    Piece(Music music, double seconds) {
      this.music = music;
      this.seconds = seconds;
    }

    boolean isSilent() {
      return stream.map(Stream::hasEnded).orElse(true);
    }

    void close() {
      stream.ifPresent(Stream::close);
      stream = Optional.empty();
    }
  }

  MusicPlayer(Content content, Consumer<String> warnings) {
    this.content = content;
    this.warnings = warnings;
  }

  /** Takes effect at the end of the frame. */
  void ask(Music music) {
    asked.say(music);
  }

  /** Starts a piece in its middle, unless it is playing. */
  void resume(Music music, double seconds) {
    asked.say(music);
    if (!pieces.containsKey(music.sound())) {
      current = start(music, seconds);
      fadeSeconds = 0;
    }
  }

  void endFrame(double elapsedSeconds) {
    Music wanted = asked.endFrame(elapsedSeconds).stream().reduce((a, last) -> last).orElse(null);
    if (wanted == null) {
      fadeSeconds = current == null ? fadeSeconds : current.music.fadeSeconds();
      current = null;
    } else if (current != null && current.music.sound().equals(wanted.sound())) {
      current.music = wanted;
    } else {
      // A piece that is still fading out comes back, as after a wrong guess online.
      Piece piece = pieces.get(wanted.sound());
      if (piece == null) {
        boolean alone = pieces.values().stream().allMatch(Piece::isSilent);
        piece = start(wanted, 0);
        piece.level = alone ? 1 : 0;
      }
      piece.music = wanted;
      current = piece;
      fadeSeconds = wanted.fadeSeconds();
    }
  }

  private Piece start(Music music, double seconds) {
    if (pieces.size() == MAX_PIECES) {
      var oldest = pieces.values().iterator();
      oldest.next().close();
      oldest.remove();
    }
    var piece = new Piece(music, seconds);
    open(piece);
    pieces.put(music.sound(), piece);
    return piece;
  }

  private Optional<ContentFile> fileOf(Piece piece) {
    return piece.music.sound() instanceof Sound.Asset asset
        ? content.find(asset.id())
        : Optional.empty();
  }

  private void open(Piece piece) {
    Optional<ContentFile> file = fileOf(piece);
    piece.stamp = file.map(ContentFile::stamp);
    try {
      Decoder decoder;
      if (piece.music.sound() instanceof Sound.Asset asset) {
        ContentFile found = file.orElseThrow(() -> Buffers.missing(asset));
        decoder = Decoder.open(found.origin(), found.bytes());
      } else {
        decoder =
            Wav.of(Synthesiser.render((Sound.Synth) piece.music.sound(), piece.music.loops()));
      }
      piece.stream = Optional.of(new Stream(decoder, piece.music, piece.seconds));
    } catch (ProblemException e) {
      String sentence = e.problems().get(0).sentence();
      if (warned.add(sentence + piece.stamp)) {
        warnings.accept(sentence);
      }
    }
  }

  /** Whether {@link #update} is needed, many times a second. */
  boolean isPlaying() {
    return pieces.values().stream().anyMatch(piece -> !piece.isSilent());
  }

  Optional<Progress> progress() {
    return Optional.ofNullable(current)
        .map(piece -> new Progress(piece.music.sound(), piece.seconds));
  }

  /** Moves the fades on, and decodes ahead. */
  void update(float volume) {
    long before = revision;
    revision = content.revision();
    for (var each = pieces.values().iterator(); each.hasNext(); ) {
      Piece piece = each.next();
      if (revision != before && !fileOf(piece).map(ContentFile::stamp).equals(piece.stamp)) {
        piece.close();
        open(piece);
      }
      boolean wanted = piece.equals(current);
      piece.stream.ifPresent(stream -> play(piece, stream, wanted, volume));
      if (!wanted && (piece.level == 0 || piece.isSilent())) {
        piece.close();
        each.remove();
      }
    }
  }

  private void play(Piece piece, Stream stream, boolean wanted, float volume) {
    double now = Math.max(piece.seconds, stream.seconds());
    double change = (now - piece.seconds) / Math.max(LEAST_FADE_SECONDS, fadeSeconds);
    piece.seconds = now;
    piece.level = Math.max(0, Math.min(1, piece.level + (wanted ? change : -change)));
    // By the sine, two pieces together keep one loudness.
    stream.setGain((float) Math.sin(piece.level * Math.PI / 2) * piece.music.gain() * volume);
    stream.refill(piece.music);
  }

  @Override
  public void close() {
    pieces.values().forEach(Piece::close);
    pieces.clear();
  }
}

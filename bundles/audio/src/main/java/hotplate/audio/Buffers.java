package hotplate.audio;

import static org.lwjgl.openal.AL10.*;

import hotplate.api.audio.Sound;
import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.ProblemException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** Owns an OpenAL buffer for each sound in recent use. */
final class Buffers implements AutoCloseable {
  static final int MAX_COUNT = 256;
  private static final long MAX_BYTES = 64L << 20;

  private final Content content;
  private final Consumer<String> warnings;
  private final IntPredicate playing;
  private final Map<Key, Buffer> leastRecentFirst = new LinkedHashMap<>(16, 0.75f, true);
  private long bytes;

  /** An edited file has another stamp, and so is loaded anew. */
  private record Key(Sound sound, boolean seamless, Optional<Long> stamp) {}

  private record Buffer(int name, long bytes) {}

  /** {@code playing} tells which buffers must not be deleted yet. */
  Buffers(Content content, Consumer<String> warnings, IntPredicate playing) {
    this.content = content;
    this.warnings = warnings;
    this.playing = playing;
  }

  /** The sound's buffer, or {@code AL_NONE} for a file that is missing or broken. */
  int get(Sound sound, boolean looping) {
    Optional<ContentFile> file =
        sound instanceof Sound.Asset asset ? content.find(asset.id()) : Optional.empty();
    Key key = new Key(sound, looping && file.isEmpty(), file.map(ContentFile::stamp));
    Buffer buffer = leastRecentFirst.get(key);
    if (buffer == null) {
      buffer = load(key, file);
      bytes += buffer.bytes;
      makeRoom();
      leastRecentFirst.put(key, buffer);
    }
    return buffer.name;
  }

  private Buffer load(Key key, Optional<ContentFile> file) {
    Clip clip;
    try {
      clip = clip(key, file);
    } catch (ProblemException e) {
      e.problems().forEach(problem -> warnings.accept(problem.sentence()));
      return new Buffer(AL_NONE, 0);
    }
    int name = alGenBuffers();
    int format = clip.channels() == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16;
    alBufferData(name, format, clip.samples(), clip.hertz());
    return new Buffer(name, (long) clip.samples().length * Short.BYTES);
  }

  private static Clip clip(Key key, Optional<ContentFile> file) {
    if (key.sound instanceof Sound.Asset asset) {
      ContentFile found = file.orElseThrow(() -> missing(asset));
      return Decoder.whole(found.origin(), found.bytes(), Decoder.MAX_WHOLE_SAMPLES);
    }
    return Synthesiser.render((Sound.Synth) key.sound, key.seamless);
  }

  static ProblemException missing(Sound.Asset asset) {
    return Decoder.problem(asset.id(), "no installed pack has this sound", "check its id");
  }

  private void makeRoom() {
    Iterator<Buffer> buffers = leastRecentFirst.values().iterator();
    while ((bytes > MAX_BYTES || leastRecentFirst.size() >= MAX_COUNT) && buffers.hasNext()) {
      Buffer buffer = buffers.next();
      if (buffer.name == AL_NONE || !playing.test(buffer.name)) {
        alDeleteBuffers(buffer.name);
        bytes -= buffer.bytes;
        buffers.remove();
      }
    }
  }

  @Override
  public void close() {
    leastRecentFirst.values().forEach(buffer -> alDeleteBuffers(buffer.name));
    leastRecentFirst.clear();
  }
}

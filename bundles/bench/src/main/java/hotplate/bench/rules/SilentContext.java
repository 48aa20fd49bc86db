package hotplate.bench.rules;

import hotplate.api.audio.Audio;
import hotplate.api.audio.Playback;
import hotplate.api.audio.Sound;
import hotplate.api.content.Content;
import hotplate.api.fluid.AirSource;
import hotplate.api.game.GameContext;
import hotplate.api.game.Launch;
import hotplate.api.input.Prompts;
import hotplate.api.storage.Storage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The context of a game that nobody sees or hears, and whose storage stays empty. */
record SilentContext(Launch launch, Content content, AirSource air) implements GameContext {
  @Override
  public Storage storage() {
    return new NoStorage();
  }

  @Override
  public Audio audio() {
    return new NoAudio();
  }

  @Override
  public Prompts prompts() {
    return (player, action) -> "";
  }

  @Override
  public boolean reducedMotion() {
    return false;
  }

  @Override
  public void notice(String sentence) {}

  @Override
  public void leave() {}

  private static final class NoAudio implements Audio {
    @Override
    public void play(Sound sound, Playback playback) {}

    @Override
    public void loop(String name, Sound sound, Playback playback) {}
  }

  private static final class NoStorage implements Storage {
    @Override
    public Optional<byte[]> read(String name) {
      return Optional.empty();
    }

    @Override
    public void write(String name, byte[] bytes) {}

    @Override
    public void delete(String name) {}

    @Override
    public List<String> names(String prefix) {
      return List.of();
    }

    @Override
    public Path location(String name) {
      return Path.of(name);
    }

    @Override
    public void export(Path file, byte[] bytes) {}
  }
}

package hotplate.host.simulation;

import hotplate.api.audio.Audio;
import hotplate.api.audio.Listener;
import hotplate.api.audio.Music;
import hotplate.api.audio.Playback;
import hotplate.api.audio.Sound;
import hotplate.api.content.Content;
import hotplate.api.fluid.AirSource;
import hotplate.api.game.GameContext;
import hotplate.api.game.Launch;
import hotplate.api.input.Prompts;
import hotplate.api.seat.Seats;
import hotplate.api.settings.Setting;
import hotplate.api.storage.Storage;
import hotplate.api.words.Text;
import hotplate.api.words.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A game's way to the platform. It acts on nothing, and collects the game's effects instead. */
final class SimulationContext implements GameContext, Audio, Storage {
  private final Environment environment;
  private final ContentView content;
  private final HostedAir air;
  private final Seats seats;
  private final PreferencesView preferences;
  private final List<Effect> effects = new ArrayList<>();
  private boolean opened;

  SimulationContext(Environment environment, ContentView content, HostedAir air, Seats seats) {
    this.seats = seats;
    this.environment = environment;
    this.content = content;
    this.air = air;
    preferences = new PreferencesView(environment.preferences(), () -> !opened || content.inTick());
  }

  /** Notes that the game has been started or restored. */
  void opened() {
    opened = true;
  }

  List<Effect> takeEffects() {
    List<Effect> taken = List.copyOf(effects);
    effects.clear();
    return taken;
  }

  @Override
  public Launch launch() {
    return environment.launch();
  }

  @Override
  public Content content() {
    return content;
  }

  @Override
  public Storage storage() {
    return this;
  }

  @Override
  public AirSource air() {
    return air;
  }

  @Override
  public Audio audio() {
    return this;
  }

  @Override
  public Prompts prompts() {
    return environment.prompts();
  }

  @Override
  public Seats seats() {
    return seats;
  }

  @Override
  public boolean reducedMotion() {
    return environment.reducedMotion().getAsBoolean();
  }

  @Override
  public void notice(String sentence) {
    effects.add(new Effect.Notice(sentence));
  }

  @Override
  public void notice(Text sentence) {
    effects.add(new Effect.Notice(sentence));
  }

  @Override
  public Words words() {
    return preferences;
  }

  @Override
  public <T> T setting(Setting<T> setting) {
    return preferences.setting(launch().game(), setting);
  }

  @Override
  public void copy(String text) {
    effects.add(new Effect.Copy(text));
  }

  @Override
  public void leave() {
    effects.add(new Effect.Leave());
  }

  @Override
  public void play(Sound sound, Playback playback) {
    effects.add(new Effect.Play(sound, playback));
  }

  @Override
  public void play(Sound sound, Playback playback, Vector3fc place) {
    effects.add(new Effect.Play(sound, playback, new Vector3f(place)));
  }

  @Override
  public void loop(String name, Sound sound, Playback playback) {
    effects.add(new Effect.Loop(name, sound, playback));
  }

  @Override
  public void loop(String name, Sound sound, Playback playback, Vector3fc place) {
    effects.add(new Effect.Loop(name, sound, playback, new Vector3f(place)));
  }

  @Override
  public void listen(Listener listener) {
    effects.add(new Effect.Listen(listener));
  }

  @Override
  public void music(Music music) {
    effects.add(new Effect.PlayMusic(music));
  }

  @Override
  public Optional<byte[]> read(String name) {
    return StorageOverlay.read(environment.storage(), effects, name);
  }

  @Override
  public void write(String name, byte[] bytes) {
    effects.add(new Effect.Write(checked(name), bytes.clone()));
  }

  @Override
  public void delete(String name) {
    effects.add(new Effect.Delete(checked(name)));
  }

  @Override
  public List<String> names(String prefix) {
    return StorageOverlay.names(environment.storage(), effects, prefix);
  }

  @Override
  public Path location(String name) {
    return environment.storage().location(name);
  }

  @Override
  public void export(Path file, byte[] bytes) {
    effects.add(new Effect.Export(file, bytes.clone()));
  }

  /** A bad name is the game's bug, so it must throw now, while the game is on the stack. */
  private String checked(String name) {
    location(name);
    return name;
  }
}

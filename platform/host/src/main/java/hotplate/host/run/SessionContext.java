package hotplate.host.run;

import hotplate.api.audio.Audio;
import hotplate.api.audio.AudioOutput;
import hotplate.api.audio.Playback;
import hotplate.api.audio.Sound;
import hotplate.api.content.Content;
import hotplate.api.game.GameContext;
import hotplate.api.game.Launch;
import hotplate.api.input.Prompts;
import hotplate.api.problem.Problem;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import hotplate.api.storage.Storage;
import hotplate.gpu.InputDevices;
import hotplate.host.store.DiskStorage;
import hotplate.host.store.PassingStorage;
import java.util.Optional;
import java.util.function.Supplier;

/** A game's way to the platform. It also stands in for the audio bundle, which may come and go. */
final class SessionContext implements GameContext, Audio {
  private final Residents residents;
  private final Launch launch;
  private final Storage storage;
  private final HostedAir air;
  private final boolean audible;
  private boolean repeating;
  private boolean leaving;

  SessionContext(Residents residents, Setup setup, Launch launch, Supplier<String> fluid) {
    this.residents = residents;
    this.launch = launch;
    storage =
        setup.keeping() == Setup.Keeping.NOTHING
            ? new PassingStorage()
            : new DiskStorage(residents.folders().saves().resolve(launch.game()).resolve("data"));
    air = new HostedAir(residents.registry(), fluid, !setup.headless());
    audible = !setup.headless();
  }

  /** Sets whether the ticks that follow have been seen and heard before. */
  void repeating(boolean again) {
    repeating = again;
  }

  /** In words, why a bundle does not run. */
  Optional<String> trouble(String bundle) {
    return residents
        .installation()
        .find(bundle)
        .flatMap(found -> residents.diagnosis().trouble(found.bundle()))
        .map(Problem::sentence);
  }

  boolean takeLeaving() {
    boolean asked = leaving;
    leaving = false;
    return asked;
  }

  @Override
  public Launch launch() {
    return launch;
  }

  @Override
  public Content content() {
    return residents.registry().resident(Content.class);
  }

  @Override
  public Storage storage() {
    return storage;
  }

  @Override
  public HostedAir air() {
    return air;
  }

  @Override
  public Audio audio() {
    return this;
  }

  @Override
  public Prompts prompts() {
    return residents.registry().resident(InputDevices.class);
  }

  @Override
  public boolean reducedMotion() {
    return residents.registry().resident(Settings.class).get(Setting.REDUCED_MOTION);
  }

  @Override
  public void notice(String sentence) {
    if (repeating) {
      return;
    }
    if (audible) {
      residents.notices().tell(sentence);
    } else {
      // With no window, standard error is the only place where it would be seen.
      residents.notices().warn(sentence);
    }
  }

  @Override
  public void leave() {
    leaving |= !repeating;
  }

  @Override
  public void play(Sound sound, Playback playback) {
    output().ifPresent(output -> output.play(sound, playback));
  }

  @Override
  public void loop(String name, Sound sound, Playback playback) {
    output().ifPresent(output -> output.loop(name, sound, playback));
  }

  private Optional<AudioOutput> output() {
    return audible && !repeating ? residents.registry().find(AudioOutput.class) : Optional.empty();
  }
}

package hotplate.host.run;

import hotplate.api.audio.Audio;
import hotplate.api.audio.AudioOutput;
import hotplate.api.words.Text;
import hotplate.host.simulation.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Carries out what a game has asked for: each tick's effects once, however often it is played. */
final class Effects {
  private final Supplier<Optional<? extends Audio>> audio;
  private final Consumer<Text> notices;
  private final Consumer<Effect> storage;
  private final List<Effect> due = new ArrayList<>();
  private final MusicHandover music = new MusicHandover(System::nanoTime);
  private long confirmedTick = Long.MIN_VALUE;
  private boolean leaving;
  private Optional<String> copied = Optional.empty();
  private Predicate<Effect> admitted = effect -> true;

  /** The audio is looked up for each sound, since its bundle may come and go. */
  Effects(
      Supplier<Optional<? extends Audio>> audio, Consumer<Text> notices, Consumer<Effect> storage) {
    this.audio = audio;
    this.notices = notices;
    this.storage = storage;
  }

  /** Queues the effects of a tick that has been played to its end, unless it has been before. */
  void confirm(long tick, List<Effect> effects) {
    if (tick > confirmedTick) {
      confirmedTick = tick;
      effects.stream().filter(admitted).forEach(due::add);
    }
  }

  /** Lets the ticks after this one have their effects again. */
  void rewind(long tick) {
    confirmedTick = tick;
  }

  /** Says which effects of the coming ticks are to happen. */
  void admit(Predicate<Effect> wanted) {
    admitted = wanted;
  }

  /** Queues effects from between ticks: of opening, drawing or closing a game. */
  void add(List<Effect> effects) {
    due.addAll(effects);
  }

  /** Carries out what is queued. Sounds go last, so a failing audio bundle costs nothing else. */
  void release() {
    if (due.isEmpty()) {
      return;
    }
    List<Effect> released = List.copyOf(due);
    due.clear();
    for (Effect effect : released) {
      if (effect instanceof Effect.Notice notice) {
        notices.accept(notice.text());
      } else if (effect instanceof Effect.Leave) {
        leaving = true;
      } else if (effect instanceof Effect.Copy copy) {
        copied = Optional.of(copy.text());
      } else if (!effect.isSound()) {
        storage.accept(effect);
      }
    }
    for (Effect effect : released) {
      if (effect.isSound()) {
        audio.get().ifPresent(output -> sound(effect, output));
      }
    }
  }

  /** Has a sound bundle that was swapped in just now take up the music. */
  void passMusicTo(AudioOutput next) {
    music.passTo(next);
  }

  private void sound(Effect effect, Audio output) {
    if (effect instanceof Effect.Play play) {
      if (play.place() == null) {
        output.play(play.sound(), play.playback());
      } else {
        output.play(play.sound(), play.playback(), play.place());
      }
    } else if (effect instanceof Effect.Loop loop) {
      if (loop.place() == null) {
        output.loop(loop.name(), loop.sound(), loop.playback());
      } else {
        output.loop(loop.name(), loop.sound(), loop.playback(), loop.place());
      }
    } else if (effect instanceof Effect.Listen listen) {
      output.listen(listen.listener());
    } else if (effect instanceof Effect.PlayMusic piece && output instanceof AudioOutput device) {
      music.play(device, piece.music());
    }
  }

  /** What the game has asked to put on the clipboard since the last call. */
  Optional<String> takeCopied() {
    Optional<String> text = copied;
    copied = Optional.empty();
    return text;
  }

  /** Whether the game has asked to leave since the last call. */
  boolean takeLeaving() {
    boolean asked = leaving;
    leaving = false;
    return asked;
  }
}

package hotplate.codebread.view.sound;

import hotplate.api.audio.Audio;
import hotplate.api.audio.Playback;
import hotplate.api.audio.Sound;
import hotplate.api.game.Game;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.ViewModel;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays what each tick brings, as the nearest player would hear it. */
public final class Soundscape {
  private static final float HALF_GAIN_METRES = 5;
  private static final int ALARM_TICKS = 3 * Game.TICKS_PER_SECOND;
  private static final int COUNTDOWN_TICKS = 10 * Game.TICKS_PER_SECOND;

  private final Audio audio;

  public Soundscape(Audio audio) {
    this.audio = audio;
  }

  /** Called after each tick. */
  public void ticked(ViewModel model) {
    ShiftState state = model.shiftState();
    for (Event event : model.events()) {
      play(state, event);
    }
    if (state != null && model.screen() == Screen.PLAY && !state.world().crew.isEmpty()) {
      loops(state);
      signals(state);
    }
  }

  private void play(@Nullable ShiftState state, Event event) {
    List<Person> crew = state == null ? List.of() : state.world().crew;
    Sound told = Sounds.told(event.kind());
    boolean computer =
        event.seat() >= 0 && event.seat() < crew.size() && crew.get(event.seat()).isComputer();
    if (told != null && !(computer && personal(event.kind()))) {
      audio.play(told);
    }
    if (state == null || crew.isEmpty()) {
      return;
    }
    Sound aboard = Sounds.aboard(event.kind());
    if (aboard != null) {
      audio.play(
          aboard, from(state, event.x(), event.y()).withPitch(0.94f + event.subject() % 5 * 0.03f));
    }
    Sound loud = Sounds.loud(event.kind());
    if (loud != null) {
      Playback playback = from(state, event.x(), event.y());
      audio.play(loud, playback.withGain(Math.max(0.6f, playback.gain())));
    }
  }

  private static boolean personal(Event.Kind kind) {
    return switch (kind) {
      case MENU_OPENED, MENU_MOVED, MENU_CHOSE, MENU_CLOSED, SELECTED, REFUSED -> true;
      default -> false;
    };
  }

  private void loops(ShiftState state) {
    World world = state.world();
    Person first = world.crew.get(0);
    audio.loop("engines", Sounds.ENGINES, from(state, first.x, first.y).withGain(0.25f).withPan(0));
    Playback fire = null;
    for (Body body : state.bodies()) {
      if (body.burning()) {
        Playback heard = from(state, body.x, body.y);
        fire = fire == null || heard.gain() > fire.gain() ? heard : fire;
      }
    }
    if (fire != null) {
      audio.loop("fire", Sounds.FIRE, fire);
    }
    for (Breach breach : world.breaches) {
      if (breach.stage == Breach.Phase.OPEN) {
        Playback heard = from(state, breach.x(), breach.y());
        float left = world.rooms.get(breach.room).air.density();
        audio.loop("leak-" + breach.id, Sounds.LEAK, heard.withGain(heard.gain() * left));
      }
    }
    for (Room room : state.ship().rooms()) {
      if (world.rooms.get(room.index()).refilling) {
        audio.loop(
            "refill-" + room.index(),
            Sounds.REFILL,
            from(state, room.middle().x(), room.middle().y()));
      }
    }
  }

  private void signals(ShiftState state) {
    World world = state.world();
    if (world.tick % ALARM_TICKS == 0) {
      for (RoomState room : world.rooms) {
        if (room.burning || room.breached || room.threatened) {
          audio.play(Sounds.ALARM);
          break;
        }
      }
    }
    for (Person person : world.crew) {
      int everyTicks = person.air.oxygen() < state.knob(Knob.FAINT_OXYGEN) ? 40 : 150;
      if (person.warned
          && !person.fainted
          && !person.isComputer()
          && world.tick % everyTicks == 0) {
        audio.play(Sounds.GASP);
        break;
      }
    }
    if (state.lesson() == null
        && state.ticksLeft() <= COUNTDOWN_TICKS
        && state.ticksLeft() % Game.TICKS_PER_SECOND == 0) {
      audio.play(Sounds.TICK);
    }
  }

  /** The nearest player hears it, through the air where they stand. */
  private static Playback from(ShiftState state, float x, float y) {
    Person listener = state.world().crew.get(0);
    for (Person person : state.world().crew) {
      if (!person.isComputer()
          && (listener.isComputer() || person.distanceTo(x, y) < listener.distanceTo(x, y))) {
        listener = person;
      }
    }
    float far = listener.distanceTo(x, y) / HALF_GAIN_METRES;
    return new Playback(1 / (1 + far * far), 1, (x - listener.x) / 12, listener.air.density());
  }
}

package hotplate.codebread.view.sound;

import hotplate.api.audio.Audio;
import hotplate.api.audio.Playback;
import hotplate.api.audio.Sound;
import hotplate.api.game.Game;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.screen.Audience;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.ViewModel;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.view.world.AnimationState;
import hotplate.codebread.view.world.Outflow;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays what each tick brings, as the nearest player at this machine would hear it. */
public final class Soundscape {
  private static final float HALF_GAIN_METRES = 7;
  private static final int ALARM_TICKS = 3 * Game.TICKS_PER_SECOND;
  private static final int COUNTDOWN_TICKS = 10 * Game.TICKS_PER_SECOND;

  private final Audio audio;

  /** Those of the crew through whose ears the tick is heard. */
  private final List<Person> listeners = new ArrayList<>();

  public Soundscape(Audio audio) {
    this.audio = audio;
  }

  /** Called after each tick. */
  public void ticked(ViewModel model, AnimationState memory) {
    ShiftState state = model.shiftState();
    Audience audience = model.audience();
    findListeners(state == null ? List.of() : state.world().crew, audience);
    for (Event event : model.events()) {
      play(state, audience, event);
    }
    if (state != null && model.screen() == Screen.PLAY && !state.world().crew.isEmpty()) {
      loops(state);
      signals(state, audience);
      for (AnimationState.Blowout blowout : memory.blowouts()) {
        if (blowout.tick() == state.world().tick) {
          Playback heard = from(blowout.flow().x(), blowout.flow().y());
          float gain = Math.max(0.35f, heard.gain()) * (float) Math.sqrt(blowout.flow().strength());
          audio.play(Sounds.BLOWOUT, new Playback(gain, 1, heard.pan(), 1));
        }
      }
    }
  }

  /** Called in each frame. */
  public void describe(ViewModel model, AnimationState memory) {
    ShiftState state = model.shiftState();
    if (state == null || (model.screen() != Screen.PLAY && model.screen() != Screen.PAUSE)) {
      audio.music(Soundtrack.WALTZ);
    } else {
      findListeners(state.world().crew, model.audience());
      audio.music(Soundtrack.of(state, memory, listeners));
    }
  }

  /** A machine with no players hears as the others' do, or else as the first crewmate does. */
  private void findListeners(List<Person> crew, Audience audience) {
    listeners.clear();
    for (Person person : crew) {
      if (audience.local().isEmpty() ? !person.isComputer() : audience.steers(person)) {
        listeners.add(person);
      }
    }
    if (listeners.isEmpty() && !crew.isEmpty()) {
      listeners.add(crew.get(0));
    }
  }

  private void play(@Nullable ShiftState state, Audience audience, Event event) {
    List<Person> crew = state == null ? List.of() : state.world().crew;
    Sound told = Sounds.told(event.kind());
    boolean someoneElse =
        event.seat() >= 0 && event.seat() < crew.size() && !audience.steers(crew.get(event.seat()));
    if (told != null && !(someoneElse && personal(event.kind()))) {
      audio.play(told);
    }
    if (state == null || crew.isEmpty()) {
      return;
    }
    Sound aboard = Sounds.aboard(event.kind());
    if (aboard != null) {
      audio.play(aboard, from(event.x(), event.y()).withPitch(0.94f + event.subject() % 5 * 0.03f));
    }
    Sound loud = Sounds.loud(event.kind());
    if (loud != null) {
      Playback playback = from(event.x(), event.y());
      // A call comes over the headset, so thin air does not muffle it.
      float air = event.kind() == Event.Kind.MARKED ? 1 : playback.air();
      audio.play(loud, new Playback(Math.max(0.6f, playback.gain()), 1, playback.pan(), air));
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
    Person first = listeners.get(0);
    audio.loop("engines", Sounds.ENGINES, from(first.x, first.y).withGain(0.25f).withPan(0));
    Playback fire = null;
    for (Body body : state.bodies()) {
      if (body.burning()) {
        Playback heard = from(body.x, body.y);
        fire = fire == null || heard.gain() > fire.gain() ? heard : fire;
      }
    }
    if (fire != null) {
      audio.loop("fire", Sounds.FIRE, fire);
    }
    for (Outflow flow : Outflow.of(state)) {
      Playback heard = from(flow.x(), flow.y());
      // It is heard through the deck too, and sinks in pitch as the air runs out.
      audio.loop(
          "gale-" + flow.id(),
          Sounds.GALE,
          new Playback(
              heard.gain() * (float) Math.sqrt(flow.strength()),
              0.6f + 0.6f * flow.strength(),
              heard.pan(),
              Math.max(0.5f, heard.air())));
    }
    for (Item item : world.items) {
      if (item.blows()) {
        audio.loop("fan-" + item.id, Sounds.FAN, from(item.x, item.y));
      }
    }
    for (Prop prop : world.props) {
      if (prop.bake != null) {
        Playback heard = from(prop.x, prop.y);
        audio.loop(
            "oven-" + prop.id, Sounds.OVEN, heard.withGain(heard.gain() * prop.air.oxygen()));
      }
    }
    for (Room room : state.ship().rooms()) {
      if (world.rooms.get(room.index()).refilling) {
        audio.loop(
            "refill-" + room.index(), Sounds.REFILL, from(room.middle().x(), room.middle().y()));
      }
    }
  }

  private void signals(ShiftState state, Audience audience) {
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
      boolean airless = person.air.oxygen() < state.knob(Knob.FAINT_OXYGEN);
      int everyTicks = airless ? 40 : 150;
      if (person.warned
          && !person.fainted
          && audience.steers(person)
          && world.tick % everyTicks == 0) {
        audio.play(Sounds.GASP);
        if (airless) {
          audio.play(Sounds.HEARTBEAT);
        }
        break;
      }
    }
    if (state.lesson() == null
        && state.ticksLeft() <= COUNTDOWN_TICKS
        && state.ticksLeft() % Game.TICKS_PER_SECOND == 0) {
      audio.play(Sounds.TICK);
    }
  }

  /** The nearest listener hears it, through the air where they stand. */
  private Playback from(float x, float y) {
    Person listener = listeners.get(0);
    for (Person person : listeners) {
      if (person.distanceTo(x, y) < listener.distanceTo(x, y)) {
        listener = person;
      }
    }
    float far = listener.distanceTo(x, y) / HALF_GAIN_METRES;
    return new Playback(1 / (1 + far * far), 1, (x - listener.x) / 12, listener.air.density());
  }
}

package hotplate.testkit;

import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Input for tests, by hand. Players count from 0. */
public final class Inputs {
  /** One player, hands off. */
  public static final Input IDLE = Input.of(PlayerInput.NONE);

  private Inputs() {}

  /** The tick in which the first player's key goes down. */
  public static Input tap(Action action) {
    return tap(0, action);
  }

  /** The tick in which a player's key goes down. */
  public static Input tap(int player, Action action) {
    return only(player, new PlayerInput(Set.of(action.id()), List.of(action.id()), Map.of()));
  }

  /** A later tick, with the keys still down. */
  public static Input hold(int player, Action... actions) {
    return only(
        player,
        new PlayerInput(
            Stream.of(actions).map(Action::id).collect(Collectors.toSet()), List.of(), Map.of()));
  }

  /** A click on a hit area of the canvas. */
  public static Input click(String target) {
    var primary = Set.of(Pointer.Button.PRIMARY);
    return new Input(
        IDLE.players(), new Pointer(0.5f, 0.5f, 16f / 9, target, true, primary, primary, 0), "");
  }

  /** Some typed text, in which {@code \n} is Enter; see {@link hotplate.api.input.EditKey}. */
  public static Input type(String text) {
    return new Input(IDLE.players(), Pointer.NONE, text);
  }

  /** A turn of the first player's captured mouse, in degrees. */
  public static Input look(float right, float down) {
    return Input.of(PlayerInput.NONE.turned(right, down));
  }

  /** Seeded mashing of the buttons by some players, an entry a tick. */
  public static List<Input> random(long seed, List<Action> actions, int players, int ticks) {
    var random = new SplittableRandom(seed);
    var now = new PlayerInput[players];
    Arrays.fill(now, PlayerInput.NONE);
    var inputs = new ArrayList<Input>();
    for (int tick = 0; tick < ticks; tick++) {
      for (int player = 0; player < players; player++) {
        var held = new HashSet<>(now[player].held());
        var pressed = new ArrayList<String>();
        for (Action action : actions) {
          if (held.contains(action.id())) {
            if (random.nextInt(15) == 0) {
              held.remove(action.id());
            }
          } else if (random.nextInt(45) == 0) {
            held.add(action.id());
            pressed.add(action.id());
          }
        }
        now[player] = new PlayerInput(held, pressed, Map.of());
      }
      inputs.add(Input.of(now));
    }
    return inputs;
  }

  private static Input only(int player, PlayerInput input) {
    var players = new PlayerInput[player + 1];
    Arrays.fill(players, PlayerInput.NONE);
    players[player] = input;
    return Input.of(players);
  }
}

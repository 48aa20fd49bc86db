package hotplate.host.drive;

import hotplate.api.game.Game;
import hotplate.api.input.Action;
import hotplate.api.input.EditKey;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.pause.PauseMenu;
import hotplate.gpu.InputDevices;
import hotplate.host.online.Session;
import hotplate.host.online.wire.SeatInput;
import hotplate.host.run.Engine;
import hotplate.host.run.Presence;
import hotplate.host.simulation.Simulation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Decides what this machine's input is for, before it becomes a tick record: the pause menu, a text
 * field, or the game.
 */
final class LocalInput implements LiveInput.Router {
  private static final Set<String> DIRECTIONS = Set.of("up", "down", "left", "right");

  private final Engine engine;
  private final PauseScreen pause;
  private final Supplier<InputDevices> devices;
  private final Supplier<Optional<Session>> session;
  private final StringBuilder unsent = new StringBuilder();
  private final List<String> chosen = new ArrayList<>();
  private InputMode lastMode = InputMode.PLAY;
  private int pausedBy;
  private boolean withheld;

  private boolean keyboardShown;

  LocalInput(
      Engine engine,
      PauseScreen pause,
      Supplier<InputDevices> devices,
      Supplier<Optional<Session>> session) {
    this.engine = engine;
    this.pause = pause;
    this.devices = devices;
    this.session = session;
  }

  @Override
  public InputMode mode() {
    if (pause.isOpen()) {
      return pause.inputMode();
    }
    if (!engine.isOpen() || engine.halt().isPresent()) {
      return InputMode.MENU;
    }
    List<InputMode> modes = gameModes();
    return Stream.of(InputMode.TEXT, InputMode.LOOK, InputMode.PLAY)
        .filter(modes::contains)
        .findFirst()
        .orElse(InputMode.MENU);
  }

  /** The entries that apply: none if whoever paused is in a menu of the game's too. */
  List<Action> shownOf(List<Action> entries) {
    if (!isPlaying(pausedBy)) {
      return List.of();
    }
    return engine
        .ask(game -> entries.stream().filter(shown(game)::showsPauseEntry).toList())
        .orElse(entries);
  }

  /** Online, that is the prediction. */
  private Game shown(Game game) {
    return engine.fork().simulation().map(Simulation::game).orElse(game);
  }

  private boolean isPlaying(int player) {
    List<InputMode> modes = gameModes();
    return player >= modes.size()
        || modes.get(player) == InputMode.PLAY
        || modes.get(player) == InputMode.LOOK;
  }

  /** For each player at this machine, as the game that is shown has it. */
  private List<InputMode> gameModes() {
    Presence presence = session.get().map(Presence.class::cast).orElse(Presence.OFFLINE);
    List<Integer> seats =
        IntStream.range(0, engine.controls().maxPlayers())
            .boxed()
            .filter(seat -> presence.playerAt(seat).isPresent())
            .sorted(Comparator.comparingInt(seat -> presence.playerAt(seat).orElseThrow()))
            .toList();
    return engine
        .ask(game -> seats.stream().map(shown(game)::inputMode).toList())
        .orElse(List.of());
  }

  /** Has an entry of the pause menu pressed in the game's next tick. */
  void press(Action entry) {
    chosen.add(entry.id());
  }

  @Override
  public boolean withheld() {
    return withheld;
  }

  /** Closes the pause menu, and drops what was meant for a game that has gone. */
  void reset() {
    pause.dismiss();
    withheld = false;
    chosen.clear();
    unsent.setLength(0);
  }

  @Override
  public Input route(Input gathered, InputMode mode) {
    Input input =
        mode == InputMode.TEXT && wantsKeyboard(gathered)
            ? new Input(
                gathered.players(),
                gathered.pointer(),
                EditKey.SHOW_KEYBOARD.character() + gathered.typed())
            : gathered;
    lastMode = mode;
    OptionalInt toggler = toggler(input);
    withheld = pause.isOpen();
    if (withheld && toggler.isPresent()) {
      pause.dismiss();
    } else if (withheld) {
      pause.tick(input);
    } else if (toggler.isPresent() && !engine.inMenu()) {
      pausedBy = toggler.getAsInt();
      pause.open(session.get().isPresent());
      withheld = pause.isOpen();
    }
    return withheld
        ? new Input(Collections.nCopies(input.players().size(), PlayerInput.NONE), Pointer.NONE, "")
        : forGame(input);
  }

  /** In a text field no key presses a direction, so only a gamepad or a script can have. */
  private boolean wantsKeyboard(Input input) {
    boolean opened = lastMode != InputMode.TEXT;
    for (int player = 0; player < input.players().size(); player++) {
      if (opened && devices.get().usesGamepad(player)) {
        keyboardShown = true;
        return true;
      }
    }
    keyboardShown &= !opened && input.typed().isEmpty();
    boolean wanted =
        !keyboardShown
            && input.players().stream()
                .anyMatch(player -> !Collections.disjoint(player.pressed(), DIRECTIONS));
    keyboardShown |= wanted;
    return wanted;
  }

  /** Esc presses {@code back} too, and means that wherever there is a menu to go back in. */
  private OptionalInt toggler(Input input) {
    return IntStream.range(0, input.players().size())
        .filter(player -> input.player(player).pressed().contains(PauseMenu.ACTION_ID))
        .filter(
            player ->
                !input.player(player).wasPressed(Action.BACK)
                    || (!pause.isOpen() && isPlaying(player)))
        .findFirst();
  }

  private Input forGame(Input input) {
    var players = new ArrayList<PlayerInput>();
    for (PlayerInput player : input.players()) {
      List<String> entries = players.size() == pausedBy ? chosen : List.of();
      players.add(
          entries.isEmpty() && !player.held().contains(PauseMenu.ACTION_ID)
              ? player
              : new PlayerInput(
                  withoutPause(player.held(), entries).collect(Collectors.toSet()),
                  withoutPause(player.pressed(), entries).toList(),
                  player.axes()));
    }
    chosen.clear();
    return new Input(players, input.pointer(), paced(input.typed()));
  }

  private static Stream<String> withoutPause(Collection<String> actions, List<String> more) {
    return Stream.concat(
        actions.stream().filter(id -> !id.equals(PauseMenu.ACTION_ID)), more.stream());
  }

  /** Online a tick holds little text, so a paste is spread over several. */
  private String paced(String typed) {
    unsent.append(typed);
    int end =
        session.get().isPresent()
            ? Math.min(unsent.length(), SeatInput.MAX_TYPED_LENGTH)
            : unsent.length();
    if (end < unsent.length() && Character.isLowSurrogate(unsent.charAt(end))) {
      end--;
    }
    String now = unsent.substring(0, end);
    unsent.delete(0, end);
    return now;
  }
}

package hotplate.pause.pages;

import hotplate.api.game.GameInfo;
import hotplate.api.host.Host;
import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Key;
import hotplate.api.input.PadAxis;
import hotplate.api.pause.PausedGame;
import hotplate.api.settings.Bindings;
import hotplate.api.settings.Bindings.Slot;
import hotplate.api.ui.Item;
import hotplate.api.words.Words;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Rebinding: every action and axis of every game and of the menu, on each of the three devices. */
final class ControlsPages {
  private final Host host;
  private final Bindings bindings;
  private final PausedGame paused;
  private final Words words;
  private final MenuState state;

  ControlsPages(Services services, MenuState state, Words words) {
    host = services.host();
    bindings = services.bindings();
    paused = services.paused();
    this.words = words;
    this.state = state;
  }

  void open() {
    state.open(
        Kind.CONTROLS, subject(paused.info().orElseGet(() -> games().get(0)), Slot.LEFT_KEYS));
  }

  Optional<Page> controls(String subject) {
    for (GameInfo game : games()) {
      for (Slot slot : Slot.values()) {
        if (subject(game, slot).equals(subject)) {
          return Optional.of(controls(game, slot));
        }
      }
    }
    return Optional.empty();
  }

  private Page controls(GameInfo game, Slot slot) {
    List<Row> rows = new ArrayList<>();
    rows.add(
        new Row(
            Item.of("game", words.tr("Game"), new Item.Choice(tr(game, game.title()))),
            words.tr("Each game has controls of its own."),
            step -> state.turnTo(subject(SettingRows.stepped(games(), game, step), slot))));
    rows.add(
        new Row(
            Item.of("device", words.tr("Device"), new Item.Choice(name(slot))),
            slot == Slot.GAMEPAD
                ? gamepads()
                : words.tr("Two players can share the keyboard, a half each."),
            step ->
                state.turnTo(
                    subject(game, SettingRows.stepped(List.of(Slot.values()), slot, step)))));
    rows.add(Row.heading(words.tr("Actions")));
    for (Action action : game.controls().actions()) {
      List<String> labels =
          bindings.labels(game.id(), action, slot).stream().map(words::trKey).toList();
      Item.Control keys =
          labels.isEmpty() ? new Item.Button(words.tr("Not set")) : new Item.Keys(labels);
      rows.add(
          Row.of(
              Item.of("action:" + action.id(), tr(game, action.label()), keys),
              () -> capture(game, action, slot)));
    }
    if (slot == Slot.GAMEPAD && !game.controls().axes().isEmpty()) {
      rows.add(Row.heading(words.tr("Sticks and triggers")));
      game.controls().axes().forEach(axis -> rows.add(axis(game, axis)));
    }
    rows.add(
        Row.button(
            "reset",
            words.tr("Restore the defaults"),
            () -> state.open(Kind.RESET_CONTROLS, game.id())));
    return Page.sheet(
        words.tr("Controls"), words.tr("Choose an action, then press what you want for it."), rows);
  }

  private Row axis(GameInfo game, Axis axis) {
    PadAxis now = bindings.padAxis(game.id(), axis);
    String label = tr(game, axis.negative().label()) + " / " + tr(game, axis.positive().label());
    return Row.of(
            Item.of("axis:" + axis.id(), label, new Item.Choice(name(now))),
            () -> bindings.moveAxis(game.id(), game.controls(), axis, otherSide(now)))
        .withNote(words.tr("Choose the side of the gamepad for this movement."));
  }

  private static PadAxis otherSide(PadAxis pad) {
    return switch (pad) {
      case LEFT_X -> PadAxis.RIGHT_X;
      case LEFT_Y -> PadAxis.RIGHT_Y;
      case LEFT_TRIGGER -> PadAxis.RIGHT_TRIGGER;
      case RIGHT_X -> PadAxis.LEFT_X;
      case RIGHT_Y -> PadAxis.LEFT_Y;
      case RIGHT_TRIGGER -> PadAxis.LEFT_TRIGGER;
    };
  }

  private void capture(GameInfo game, Action action, Slot slot) {
    bindings.capture(game.id(), game.controls(), action, slot);
    String label = tr(game, action.label());
    state.open(
        Kind.CAPTURE,
        slot == Slot.GAMEPAD
            ? words.tr("Press a gamepad button for “{0}”.", label)
                + "\n"
                + words.tr("A key or a click cancels.")
            : words.tr("Press a key for “{0}”, or a mouse button.", label)
                + "\n"
                + (action.leftKeys().contains(Key.ESCAPE)
                    ? words.tr("A gamepad button cancels.")
                    : words.tr("Escape or a gamepad button cancels.")));
  }

  Optional<Page> capture(String instruction) {
    return bindings.capturing()
        ? Optional.of(Page.dialog(words.tr("Waiting for you"), instruction, List.of()))
        : Optional.empty();
  }

  Page reset(String gameId) {
    Runnable reset =
        () -> {
          bindings.reset(gameId);
          state.close();
        };
    return Page.dialog(
        words.tr("Restore the defaults?"),
        words.tr(
            "This game's keys, buttons and sticks go back to what they were at first, on every device."),
        List.of(
            Row.button("keep", words.tr("Keep mine"), state::close),
            Row.button("reset", words.tr("Restore"), reset)));
  }

  private List<GameInfo> games() {
    return Stream.concat(
            host.games().stream(), Stream.of(Menu.MAIN).filter(menu -> paused.hasMainMenu()))
        .toList();
  }

  private String tr(GameInfo game, String message) {
    return words.ofGame(game.id()).tr(message);
  }

  private String gamepads() {
    List<String> names = bindings.gamepads();
    return names.isEmpty()
        ? words.tr("No gamepad is plugged in.")
        : words.tr("Plugged in: {0}", String.join(", ", names));
  }

  private static String subject(GameInfo game, Slot slot) {
    return game.id() + "/" + slot;
  }

  private String name(Slot slot) {
    return switch (slot) {
      case LEFT_KEYS -> words.tr("Keyboard, left half");
      case RIGHT_KEYS -> words.tr("Keyboard, right half");
      case GAMEPAD -> words.tr("Gamepad");
    };
  }

  private String name(PadAxis pad) {
    return switch (pad) {
      case LEFT_X -> words.tr("Left stick X");
      case LEFT_Y -> words.tr("Left stick Y");
      case LEFT_TRIGGER -> words.tr("Left trigger");
      case RIGHT_X -> words.tr("Right stick X");
      case RIGHT_Y -> words.tr("Right stick Y");
      case RIGHT_TRIGGER -> words.tr("Right trigger");
    };
  }
}

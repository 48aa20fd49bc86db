package hotplate.desktop.input;

import hotplate.api.input.Action;
import hotplate.api.pause.PauseMenu;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Assigns input devices to players. */
final class Seats {
  private final List<Seat> seats = new ArrayList<>();
  private int maxPlayers = 1;
  private PlayerDevice lastUsed = PlayerDevice.LEFT_KEYS;

  private static final class Seat {
    @Nullable PlayerDevice source;

    /**
     * Whether its device has done more than confirm and go back. Until then another may take over,
     * so that a player who dismisses a first screen with Enter can still walk with W, A, S and D.
     */
    boolean settled;
  }

  void clear() {
    seats.clear();
  }

  /** Makes room for at least these players; those who have joined stay, as far as they fit. */
  void resize(int maxPlayers, int players) {
    this.maxPlayers = maxPlayers;
    int wanted = maxPlayers == 1 ? 1 : Math.min(Math.max(players, seats.size()), maxPlayers);
    while (seats.size() < wanted) {
      seats.add(new Seat());
    }
    seats.subList(wanted, seats.size()).clear();
  }

  static boolean goesBack(Action action) {
    return action.id().equals(Action.BACK.id()) || action.id().equals(PauseMenu.ACTION_ID);
  }

  int count() {
    return seats.size();
  }

  /** The player whom a press is for, seating its device if need be; empty if it is for nobody. */
  OptionalInt route(PlayerDevice source, Action action) {
    lastUsed = source;
    if (maxPlayers == 1) {
      return OptionalInt.of(0);
    }
    boolean use = action.id().equals(Action.USE.id());
    boolean back = goesBack(action);
    OptionalInt player = first(seat -> source.equals(seat.source));
    if (player.isEmpty()) {
      player = vacancyFor(source);
    }
    if (player.isEmpty() && !use && !back) {
      player = first(seat -> !seat.settled);
    }
    if (player.isPresent()) {
      Seat seat = seats.get(player.getAsInt());
      seat.source = source;
      seat.settled |= !use && !back;
    } else if (use && seats.size() < maxPlayers) {
      // The press that joins does nothing else.
      Seat joined = new Seat();
      joined.source = source;
      seats.add(joined);
      seats.forEach(seat -> seat.settled = true);
    }
    return player;
  }

  /**
   * The player who gets a key that belongs to no one device, such as Escape. It must work whichever
   * devices people hold, so it seats nobody.
   */
  OptionalInt routeCommonKey(PlayerDevice half) {
    if (maxPlayers == 1) {
      lastUsed = half;
    }
    return seats.isEmpty() ? OptionalInt.empty() : OptionalInt.of(ownerOf(half));
  }

  /** The player on a half of the keyboard, or else on the other half, or else the first. */
  int ownerOf(PlayerDevice half) {
    return first(seat -> half.equals(seat.source))
        .orElse(first(seat -> isKeyboard(seat.source)).orElse(0));
  }

  /** Notes that somebody is typing. */
  void noteKeyboard() {
    lastUsed = lastUsed.isKeyboard() ? lastUsed : PlayerDevice.LEFT_KEYS;
  }

  /** The right half leaves the first vacancy to the left half, as the prompts have shown. */
  private OptionalInt vacancyFor(PlayerDevice source) {
    int[] vacant = IntStream.range(0, seats.size()).filter(this::isVacant).toArray();
    boolean second =
        source.equals(PlayerDevice.RIGHT_KEYS)
            && vacant.length > 1
            && !isSeated(PlayerDevice.LEFT_KEYS);
    return vacant.length == 0 ? OptionalInt.empty() : OptionalInt.of(vacant[second ? 1 : 0]);
  }

  /** The player stays in the game, and the next spare device to be used takes over. */
  void unplug(PlayerDevice source) {
    first(seat -> source.equals(seat.source)).ifPresent(player -> seats.set(player, new Seat()));
    if (lastUsed.equals(source)) {
      lastUsed = PlayerDevice.LEFT_KEYS;
    }
  }

  /** Whether a device's sticks move this player. */
  boolean steers(PlayerDevice source, int player) {
    return maxPlayers == 1 || source.equals(seats.get(player).source);
  }

  /**
   * The device to name in a player's prompts: their own, or the one that they are likely to use.
   */
  PlayerDevice promptSource(int player) {
    if (maxPlayers == 1) {
      return lastUsed;
    }
    PlayerDevice own = player < seats.size() ? seats.get(player).source : null;
    return Optional.ofNullable(own).orElseGet(() -> likelySource(player));
  }

  private PlayerDevice likelySource(int player) {
    List<PlayerDevice> spare =
        new ArrayList<>(List.of(PlayerDevice.LEFT_KEYS, PlayerDevice.RIGHT_KEYS));
    if (!lastUsed.isKeyboard()) {
      spare.add(0, lastUsed);
    }
    spare.removeIf(this::isSeated);
    int ahead = (int) IntStream.range(0, player).filter(this::isVacant).count();
    return ahead < spare.size() ? spare.get(ahead) : PlayerDevice.gamepad(0);
  }

  private boolean isVacant(int player) {
    return player >= seats.size() || seats.get(player).source == null;
  }

  boolean isSeated(PlayerDevice source) {
    return first(seat -> source.equals(seat.source)).isPresent();
  }

  private static boolean isKeyboard(@Nullable PlayerDevice source) {
    return source != null && source.isKeyboard();
  }

  private OptionalInt first(Predicate<Seat> wanted) {
    return IntStream.range(0, seats.size()).filter(i -> wanted.test(seats.get(i))).findFirst();
  }
}

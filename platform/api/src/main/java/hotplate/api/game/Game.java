package hotplate.api.game;

import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.scene.Scene;
import java.util.Map;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * One running game. A game's bundle implements it. It owns no thread, clock, file or GPU object.
 * The host calls it on one thread at a time, and pauses and names it if it throws.
 *
 * <p>The rule that makes swaps, saves and replays work: a tick depends only on the snapshot and the
 * input. So a run that is snapshotted and restored at every tick ends as an undisturbed one does.
 */
@ConsumerType
public interface Game extends AutoCloseable {
  /** The fixed rate of {@link #tick}, whatever the frame rate. */
  int TICKS_PER_SECOND = 60;

  /** The game time that a tick covers. */
  float TICK_SECONDS = 1f / TICKS_PER_SECOND;

  /**
   * Advances by one tick. The host may play a tick many times, to recover or to predict. It carries
   * out the tick's sounds, notices and writes once, after the tick has ended well.
   */
  void tick(Input input);

  /**
   * Says what is to be seen, and changes no state. It may be called many times between ticks, or
   * never.
   *
   * @param alpha how far this frame is from the tick before last (0) to the last (1)
   */
  void describe(Scene scene, float alpha);

  /** All that a player would notice losing. Taken every few seconds, so it must be quick. */
  Snapshot snapshot();

  /** The {@code state} of {@code play --json}: numbers, strings, booleans, lists and maps. */
  Map<String, Object> state();

  /**
   * A few words on where the player is, shown beside a save. Empty means that there is nothing to
   * continue, so <b>a game is autosaved only while it has a caption</b>.
   */
  default String caption() {
    return "";
  }

  /**
   * Whether the game has come to its end. That ends a headless run with no script or time limit; in
   * a window the ticks go on until {@link GameContext#leave}. A finished game with no {@link
   * #caption} loses its autosave.
   */
  default boolean finished() {
    return false;
  }

  /** Whether a move that a player began is still playing out; a scripted run waits for it. */
  default boolean busy() {
    return false;
  }

  /**
   * Whether nothing will change until there is input. The host then draws rarely, and a headless
   * run with no script ends.
   */
  default boolean idle() {
    return false;
  }

  /**
   * Frees what the game holds. It may be about to be restored, so this is no sign that the player
   * left.
   */
  @Override
  default void close() {}

  /**
   * What the keyboard and mouse of a seat's player are for, as follows from the state. The host
   * asks before each tick, for the players at this machine.
   *
   * @since 1.1
   */
  default InputMode inputMode(int seat) {
    return InputMode.PLAY;
  }

  /**
   * Whether the pause menu shows one of the game's own entries now, as follows from the state. A
   * script can press an entry that is not shown, so the tick must still decide what it does.
   *
   * @since 1.1
   */
  default boolean showsPauseEntry(Action entry) {
    return true;
  }
}

package hotplate.host.offscreen;

import hotplate.api.problem.ProblemException;
import hotplate.api.render.Picture;
import java.nio.file.Path;

/**
 * One game with no window, which moves only when it is told to. After SIGTERM or Ctrl+C, playing,
 * swapping, commands and drawing throw {@link ProblemException}.
 */
public interface OffscreenRun extends AutoCloseable {
  /**
   * How a swap ended.
   *
   * @param version the one that runs afterwards
   * @param outcome as in {@code play --json}
   * @param ms how long play was paused
   */
  record Swap(String bundle, String version, String outcome, double ms) {}

  /**
   * What a swap under a game that plays on has cost.
   *
   * @param holdMs the longest turn of the frame thread, until the old bundle was uninstalled
   * @param readyMs from the jar to the first frame of its code
   */
  record Timing(String outcome, double holdMs, double readyMs) {}

  String title();

  long ticks();

  /**
   * Plays on until that many ticks lie behind it.
   *
   * @throws ProblemException if the game halts
   */
  void playTo(long tick);

  Swap swap(Path jar);

  /** Swaps on another thread and plays on in real time; it draws each frame, or only the first. */
  Timing swapLive(Path jar, boolean everyFrame);

  /** Moves the air to the provider of this name, or with an empty one to the default. */
  void useFluid(String name);

  /** Carries out a console command, and returns its answer. */
  String command(String... words);

  void clearNotices();

  /** Draws a frame. */
  Picture capture();

  /** Draws a frame whose lowest {@link #captionPixels} rows show a caption. */
  Picture capture(String caption);

  int captionPixels();

  /** The digest of the game's state, with the air. */
  String digest();

  @Override
  void close();
}

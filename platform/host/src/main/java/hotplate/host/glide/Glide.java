package hotplate.host.glide;

import hotplate.api.scene.Scene;

/**
 * Makes what a correction moves glide into place. A correction is the rebuilding of the predicted
 * game after a wrong guess. What jumped in it is drawn where it would have been, and that offset
 * dies away in about a tenth of a second.
 *
 * <p>For the frame thread. It keeps nothing of a game but numbers.
 */
public final class Glide {
  private final GlidingScene gliding = new GlidingScene();
  private boolean corrected;

  /** Says that the game which is shown has been rebuilt since the last frame. */
  public void corrected() {
    corrected = true;
  }

  /** Forgets all frames so far, for a new game or state. */
  public void reset() {
    corrected = false;
    gliding.reset();
  }

  /**
   * Wraps the renderer's scene for one frame. Call it for every frame, corrected or not, since
   * speeds are learnt from them all.
   *
   * @param elapsedSeconds the time since the last frame
   * @return the scene to describe the game to, good until the next call
   */
  public Scene over(Scene scene, double elapsedSeconds) {
    gliding.begin(scene, (float) elapsedSeconds, corrected);
    corrected = false;
    return gliding;
  }
}

package hotplate.host.glide;

import hotplate.api.game.Game;

/**
 * What counts as near, far and fast in one frame. Games differ in scale, so distances are shares of
 * the height that the camera shows.
 *
 * @param seconds the time since the last frame
 * @param viewHeight in the world's units, at the camera's target
 * @param corrected whether the game was rebuilt since the last frame
 */
record FrameLimits(float seconds, float viewHeight, boolean corrected) {
  /** An offset is down to a tenth after 2.3 times this. */
  private static final float DECAY_SECONDS = 0.045f;

  /** The share of an offset that outlasts this frame. */
  float decay() {
    return (float) Math.exp(-seconds / DECAY_SECONDS);
  }

  /** A game that does not interpolate moves by a whole tick in a frame, however short that is. */
  float stepSeconds() {
    return Math.max(seconds, Game.TICK_SECONDS);
  }

  /** The longest step that is plain motion, such as a start or a turn, for a thing of a speed. */
  float plainStep(float speed) {
    return Math.max(2.1f * speed, 0.75f * viewHeight) * stepSeconds();
  }

  /** A longer jump is a teleport. */
  float longestGlide() {
    return 0.35f * viewHeight;
  }

  /** How far from its first part the parts of one figure lie. */
  float figureRadius() {
    return 0.2f * viewHeight;
  }

  /** By how much a part's distance from its figure's first part may change in a frame. */
  float figureSlack() {
    return 0.008f * viewHeight;
  }

  /** A distance of about one pixel. */
  float unnoticed() {
    return 0.001f * viewHeight;
  }
}

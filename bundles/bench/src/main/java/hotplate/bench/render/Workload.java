package hotplate.bench.render;

import hotplate.api.scene.Scene;

/** Something to draw, frame after frame. */
interface Workload extends AutoCloseable {
  /** Does a frame's work other than drawing. */
  default void advance() {}

  void describe(Scene scene);

  @Override
  default void close() {}
}

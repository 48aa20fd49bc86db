package hotplate.render.pass;

import hotplate.api.scene.Scene;
import hotplate.render.scene.Batch;
import hotplate.render.scene.FrameScene;
import java.nio.ByteBuffer;
import java.util.List;

/** Finds the lights of a view that reach a batch. */
final class BatchLights {
  /** As many as the shaders that light by vertex have room for. */
  private static final int VERTEX_LIGHTS = 22;

  /** A lamp would be lost between the corners of a larger triangle. */
  private static final float COARSEST_VERTEX_LIT_METRES = 4;

  private final int[] touching = new int[Scene.MAX_LIGHTS_PER_VIEW];
  private int count;
  private boolean punctual;
  private boolean fine;

  void find(List<FrameScene.Light> lights, Batch batch) {
    count = 0;
    punctual = false;
    for (int i = 0; i < lights.size(); i++) {
      if (batch.touches(lights.get(i).position, lights.get(i).radius)) {
        touching[count++] = i;
        punctual |= lights.get(i).punctual;
      }
    }
    fine =
        count == 0
            || (count <= VERTEX_LIGHTS
                && !punctual
                && batch.grainMetres() < COARSEST_VERTEX_LIT_METRES);
  }

  boolean any() {
    return count > 0;
  }

  /** Whether one of them is a model's. */
  boolean punctual() {
    return punctual;
  }

  /** Whether lighting the vertices alone would look right. */
  boolean suitVertices() {
    return fine;
  }

  /** Writes their number and their indices, for a shader that lights by vertex. */
  void put(ByteBuffer block) {
    block.putInt(count);
    for (int i = 0; i < count; i++) {
      block.putInt(touching[i]);
    }
  }
}

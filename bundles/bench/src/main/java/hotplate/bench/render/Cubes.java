package hotplate.bench.render;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.api.shape.Shape;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A square field of cubes that ride a wave under one light. benchmarks/jme draws the same. */
final class Cubes implements Workload {
  private static final int WAVE_STEPS = 256;

  private final MeshData cube = Shape.box(0.6f, 0.6f, 0.6f).mesh();
  private final Material material = Material.MATT.withColor(Color.rgb(0xe8833a));
  private final Matrix4f transform = new Matrix4f();
  private final float[] wave = new float[WAVE_STEPS];
  private final int count;
  private final int side;
  private final Camera camera;
  private int frame;

  Cubes(int count) {
    this.count = count;
    side = (int) Math.ceil(Math.sqrt(count));
    camera = new Camera(new Vector3f(0, side, side * 1.1f), new Vector3f(), 45);
    for (int i = 0; i < WAVE_STEPS; i++) {
      wave[i] = (float) Math.sin(2 * Math.PI * i / WAVE_STEPS);
    }
  }

  @Override
  public void advance() {
    frame++;
  }

  @Override
  public void describe(Scene scene) {
    scene.view(camera);
    for (int row = 0; row * side < count; row++) {
      describeRow(scene, row, Math.min(side, count - row * side));
    }
  }

  private void describeRow(Scene scene, int row, int columns) {
    for (int column = 0; column < columns; column++) {
      float height = wave[(frame * 2 + column * 7 + row * 5) & (WAVE_STEPS - 1)];
      scene.draw(
          cube, material, transform.translation(column - side / 2f, height, row - side / 2f));
    }
  }
}

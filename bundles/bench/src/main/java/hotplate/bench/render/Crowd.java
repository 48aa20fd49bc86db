package hotplate.bench.render;

import hotplate.api.canvas.Color;
import hotplate.api.content.Content;
import hotplate.api.model.Pose;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Scene;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * A thousand characters, each at its own time in two clips that it blends. benchmarks/jme draws the
 * same.
 */
final class Crowd implements Workload {
  private static final int COLUMNS = 40;
  private static final int ROWS = 25;
  private static final Color PAINT = Color.rgb(0xe8833a);

  private final Camera camera = new Camera(new Vector3f(0, 22, 34), new Vector3f(), 45);
  private final Matrix4f place = new Matrix4f();
  private final Pose pose = new Pose();
  private final Path file;
  private final String model;
  private int frame;

  Crowd(Content content) {
    try {
      file = Files.createTempFile("hotplate-walker", ".gltf");
      model = content.open(Files.writeString(file, Walker.gltf())).id();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void advance() {
    frame++;
  }

  @Override
  public void describe(Scene scene) {
    scene.view(camera);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
      describeOne(scene, i);
    }
  }

  private void describeOne(Scene scene, int i) {
    double seconds = frame / 60.0 + i * 0.137;
    pose.clear()
        .loop(Walker.CLIPS.get(0), seconds)
        .loop(Walker.CLIPS.get(1), seconds)
        .crossFade(0.1f + 0.1f * (i % 9));
    int row = i / COLUMNS;
    scene.model(
        model, pose, place.translation(i % COLUMNS - COLUMNS / 2f, 0, row - ROWS / 2f), PAINT);
  }

  @Override
  public void close() {
    try {
      Files.delete(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

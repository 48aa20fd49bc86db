package hotplate.bench.render;

import hotplate.api.canvas.Color;
import hotplate.api.content.Content;
import hotplate.api.scene.OrthographicCamera;
import hotplate.api.scene.Scene;
import hotplate.api.sprite.Sprite;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Objects;
import java.util.Random;

/** Small sprites of one sheet that fly and spin, all in view. benchmarks/gdx draws the same. */
final class Sprites implements Workload {
  private static final int COUNT = 100_000;
  private static final int WIDTH = 1280;
  private static final int HEIGHT = 720;
  private static final float SIDE = 4;

  private final OrthographicCamera camera =
      OrthographicCamera.centredOn(WIDTH / 2f, HEIGHT / 2f, HEIGHT);
  private final Sprite[] kinds = new Sprite[4];
  private final float[] xs = new float[COUNT];
  private final float[] ys = new float[COUNT];
  private final float[] stepsX = new float[COUNT];
  private final float[] stepsY = new float[COUNT];
  private final Path sheetFile;
  private int frame;

  Sprites(Content content) {
    try (InputStream in =
        Objects.requireNonNull(Sprites.class.getResourceAsStream("sprites.png"))) {
      sheetFile = Files.createTempFile("hotplate-sprites", ".png");
      Files.copy(in, sheetFile, StandardCopyOption.REPLACE_EXISTING);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Sprite sheet = Sprite.of(content.open(sheetFile).id(), 16, 16).withNearestFilter();
    Arrays.setAll(kinds, index -> sheet.cell(index, 8, 8));
    var random = new Random(1);
    for (int i = 0; i < COUNT; i++) {
      xs[i] = random.nextFloat(WIDTH);
      ys[i] = random.nextFloat(HEIGHT);
      stepsX[i] = random.nextFloat(2);
      stepsY[i] = random.nextFloat(2);
    }
  }

  @Override
  public void advance() {
    frame++;
    for (int i = 0; i < COUNT; i++) {
      xs[i] += xs[i] > WIDTH ? -WIDTH : stepsX[i];
      ys[i] += ys[i] > HEIGHT ? -HEIGHT : stepsY[i];
    }
  }

  @Override
  public void describe(Scene scene) {
    scene.view(camera);
    for (int i = 0; i < COUNT; i++) {
      scene.sprite(kinds[i & 3], xs[i], ys[i], 0, SIDE, SIDE, (i + frame) % 360, Color.WHITE);
    }
  }

  @Override
  public void close() {
    try {
      Files.deleteIfExists(sheetFile);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

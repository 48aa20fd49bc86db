package hotplate.benchmarks.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.ScreenUtils;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Draws the scene of {@code hotplate bench render sprites} with a SpriteBatch, and prints its
 * median times as JSON. It takes the sheet's file, and then {@code --no-draws} to leave out the
 * draw calls: a software driver does much of a GPU's work in them.
 */
public final class Sprites extends ApplicationAdapter {
  private static final int COUNT = 100_000;
  private static final int WIDTH = 1280;
  private static final int HEIGHT = 720;
  private static final float SIDE = 4;
  private static final int LARGEST_BATCH = 8191;
  private static final long PHASE_NANOS = 3_000_000_000L;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final TextureRegion[] kinds = new TextureRegion[4];
  private final float[] xs = new float[COUNT];
  private final float[] ys = new float[COUNT];
  private final float[] stepsX = new float[COUNT];
  private final float[] stepsY = new float[COUNT];
  private final List<Long> frameNanos = new ArrayList<>();
  private final List<Long> cpuNanos = new ArrayList<>();
  private final String sheetFile;
  private final boolean draws;
  private @Nullable SpriteBatch batch;
  private int frame;
  private long firstNanos;

  private Sprites(String sheetFile, boolean draws) {
    this.sheetFile = sheetFile;
    this.draws = draws;
  }

  public static void main(String[] args) {
    var configuration = new Lwjgl3ApplicationConfiguration();
    configuration.setWindowedMode(WIDTH, HEIGHT);
    configuration.setInitialVisible(false);
    configuration.useVsync(false);
    configuration.disableAudio(true);
    new Lwjgl3Application(
        new Sprites(args[0], !List.of(args).contains("--no-draws")), configuration);
  }

  @Override
  public void create() {
    batch = new SpriteBatch(LARGEST_BATCH);
    var sheet = new Texture(Gdx.files.absolute(sheetFile));
    for (int i = 0; i < kinds.length; i++) {
      kinds[i] = new TextureRegion(sheet, i % 2 * 8, i / 2 * 8, 8, 8);
    }
    var random = new Random(1);
    for (int i = 0; i < COUNT; i++) {
      xs[i] = random.nextFloat(WIDTH);
      ys[i] = random.nextFloat(HEIGHT);
      stepsX[i] = random.nextFloat(2);
      stepsY[i] = random.nextFloat(2);
    }
    firstNanos = System.nanoTime();
  }

  @Override
  public void render() {
    if (!draws) {
      Gdx.gl20 = withoutDraws(Gdx.gl);
    }
    long start = System.nanoTime();
    long cpuStart = threads.getCurrentThreadCpuTime();
    advance();
    ScreenUtils.clear(0.08f, 0.1f, 0.17f, 1);
    draw(Objects.requireNonNull(batch));
    long cpu = threads.getCurrentThreadCpuTime() - cpuStart;
    Gdx.gl.glFinish();
    long now = System.nanoTime();
    if (now - firstNanos > PHASE_NANOS) {
      frameNanos.add(now - start);
      cpuNanos.add(cpu);
    }
    if (now - firstNanos > 2 * PHASE_NANOS) {
      System.out.printf(
          Locale.ROOT,
          "{\"name\":\"gdx sprites%s\",\"device\":\"%s\",\"ms\":%.3f,\"cpuMs\":%.3f,\"frames\":%d}%n",
          draws ? "" : ", no draws",
          Gdx.gl.glGetString(GL20.GL_RENDERER),
          medianMillis(frameNanos),
          medianMillis(cpuNanos),
          frameNanos.size());
      Gdx.app.exit();
    }
  }

  private void advance() {
    frame++;
    for (int i = 0; i < COUNT; i++) {
      xs[i] += xs[i] > WIDTH ? -WIDTH : stepsX[i];
      ys[i] += ys[i] > HEIGHT ? -HEIGHT : stepsY[i];
    }
  }

  private void draw(SpriteBatch batch) {
    float half = SIDE / 2;
    batch.begin();
    for (int i = 0; i < COUNT; i++) {
      batch.draw(
          kinds[i & 3],
          xs[i] - half,
          ys[i] - half,
          half,
          half,
          SIDE,
          SIDE,
          1,
          1,
          (i + frame) % 360);
    }
    batch.end();
  }

  private static GL20 withoutDraws(GL20 real) {
    return (GL20)
        Proxy.newProxyInstance(
            GL20.class.getClassLoader(),
            new Class<?>[] {GL20.class},
            (self, method, arguments) ->
                method.getName().startsWith("glDraw") ? null : method.invoke(real, arguments));
  }

  private static double medianMillis(List<Long> nanos) {
    nanos.sort(null);
    return nanos.get(nanos.size() / 2) / 1e6;
  }
}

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
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Draws the scene of {@code hotplate bench render sprites} with a SpriteBatch, and prints its
 * median times as JSON. It takes the sheet's file. A software driver does much of a GPU's work
 * within the draw calls, so the CPU time is also given without those.
 */
public final class Sprites extends ApplicationAdapter {
  private static final int COUNT = 100_000;
  private static final int WIDTH = 1280;
  private static final int HEIGHT = 720;
  private static final float SIDE = 4;
  private static final int LARGEST_BATCH = 8191;
  private static final long PHASE_NANOS = 5_000_000_000L;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final TextureRegion[] kinds = new TextureRegion[4];
  private final float[] xs = new float[COUNT];
  private final float[] ys = new float[COUNT];
  private final float[] stepsX = new float[COUNT];
  private final float[] stepsY = new float[COUNT];
  private final List<Long> frameNanos = new ArrayList<>();
  private final List<Long> cpuNanos = new ArrayList<>();
  private final List<Long> outsideDrawsNanos = new ArrayList<>();
  private final String sheetFile;
  private @Nullable SpriteBatch batch;
  private int frame;
  private long firstNanos;
  private long drawsNanos;

  private Sprites(String sheetFile) {
    this.sheetFile = sheetFile;
  }

  public static void main(String[] args) {
    var configuration = new Lwjgl3ApplicationConfiguration();
    configuration.setWindowedMode(WIDTH, HEIGHT);
    configuration.setInitialVisible(false);
    configuration.useVsync(false);
    configuration.disableAudio(true);
    new Lwjgl3Application(new Sprites(args[0]), configuration);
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
    Gdx.gl20 = timingDraws(Gdx.gl);
    drawsNanos = 0;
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
      outsideDrawsNanos.add(cpu - drawsNanos);
    }
    if (now - firstNanos > 2 * PHASE_NANOS) {
      System.out.printf(
          Locale.ROOT,
          "{\"name\":\"gdx sprites\",\"device\":\"%s\",\"ms\":%.3f,\"cpuMs\":%.3f,"
              + "\"cpuMsOutsideDraws\":%.3f,\"frames\":%d}%n",
          Gdx.gl.glGetString(GL20.GL_RENDERER),
          medianMillis(frameNanos),
          medianMillis(cpuNanos),
          medianMillis(outsideDrawsNanos),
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

  private GL20 timingDraws(GL20 real) {
    InvocationHandler timed =
        (self, method, arguments) -> {
          if (!method.getName().startsWith("glDraw")) {
            return method.invoke(real, arguments);
          }
          long start = threads.getCurrentThreadCpuTime();
          Object result = method.invoke(real, arguments);
          drawsNanos += threads.getCurrentThreadCpuTime() - start;
          return result;
        };
    return (GL20)
        Proxy.newProxyInstance(GL20.class.getClassLoader(), new Class<?>[] {GL20.class}, timed);
  }

  private static double medianMillis(List<Long> nanos) {
    nanos.sort(null);
    return nanos.get(nanos.size() / 2) / 1e6;
  }
}

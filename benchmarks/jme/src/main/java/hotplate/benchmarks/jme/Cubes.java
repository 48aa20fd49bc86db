package hotplate.benchmarks.jme;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import com.jme3.scene.instancing.InstancedNode;
import com.jme3.scene.shape.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.lwjgl.opengl.GL11;

/**
 * Draws the scene of {@code hotplate bench render cubes}, and prints its median frame time as JSON.
 * Like that command, it shows its frames only when given {@code --window}.
 */
public final class Cubes extends SimpleApplication {
  private static final int SIDE = 100;
  private static final int WAVE_STEPS = 256;
  private static final long PHASE_NANOS = 3_000_000_000L;

  private final Geometry[] cubes = new Geometry[SIDE * SIDE];
  private final float[] wave = new float[WAVE_STEPS];
  private final List<Long> frameNanos = new ArrayList<>();
  private final boolean window;
  private int frame;
  private long firstNanos;
  private long lastNanos;

  private Cubes(boolean window) {
    super(new AppState[0]);
    this.window = window;
  }

  public static void main(String[] args) {
    boolean window = List.of(args).contains("--window");
    FirstFrame.start(new Cubes(window), window);
  }

  @Override
  public void simpleInitApp() {
    var material = new Material(assetManager, "Common/MatDefs/Light/Lighting.j3md");
    material.setBoolean("UseInstancing", true);
    material.setBoolean("UseMaterialColors", true);
    material.setColor("Diffuse", ColorRGBA.Orange);
    var mesh = new Box(0.3f, 0.3f, 0.3f);
    var field = new InstancedNode("field");
    for (int i = 0; i < cubes.length; i++) {
      cubes[i] = new Geometry("cube", mesh);
      cubes[i].setMaterial(material);
      field.attachChild(cubes[i]);
    }
    rootNode.attachChild(field);
    field.instance();
    rootNode.addLight(new DirectionalLight(new Vector3f(0.45f, -0.8f, -0.4f).normalizeLocal()));
    cam.setFrustumPerspective(45, 1280f / 720, 3, 7500);
    cam.setLocation(new Vector3f(0, SIDE, SIDE * 1.1f));
    cam.lookAt(Vector3f.ZERO, Vector3f.UNIT_Y);
    for (int i = 0; i < WAVE_STEPS; i++) {
      wave[i] = (float) Math.sin(2 * Math.PI * i / WAVE_STEPS);
    }
    firstNanos = System.nanoTime();
  }

  @Override
  public void simpleUpdate(float seconds) {
    frame++;
    for (int i = 0; i < cubes.length; i++) {
      int row = i / SIDE;
      int column = i % SIDE;
      float height = wave[(frame * 2 + column * 7 + row * 5) & (WAVE_STEPS - 1)];
      cubes[i].setLocalTranslation(column - SIDE / 2f, height, row - SIDE / 2f);
    }
  }

  @Override
  public void simpleRender(RenderManager manager) {
    if (!window) {
      // A frame that is never shown would otherwise be dropped by the next clear, undrawn.
      GL11.glFlush();
    }
    long now = System.nanoTime();
    if (now - firstNanos > PHASE_NANOS) {
      frameNanos.add(now - lastNanos);
    }
    lastNanos = now;
    if (now - firstNanos > 2 * PHASE_NANOS) {
      frameNanos.sort(null);
      System.out.printf(
          Locale.ROOT,
          "{\"name\":\"jme cubes\",\"device\":\"%s\",\"ms\":%.3f,\"frames\":%d}%n",
          GL11.glGetString(GL11.GL_RENDERER),
          frameNanos.get(frameNanos.size() / 2) / 1e6,
          frameNanos.size());
      stop();
    }
  }
}

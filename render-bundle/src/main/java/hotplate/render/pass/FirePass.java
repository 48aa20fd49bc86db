package hotplate.render.pass;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import hotplate.api.format.Srgb;
import hotplate.api.scene.Flame;
import hotplate.render.scene.FrameScene;
import hotplate.render.scene.SceneView;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.Pipeline;
import hotplate.render.vulkan.Pipelines;
import hotplate.render.vulkan.RasterState;
import hotplate.render.vulkan.RenderPass;
import hotplate.render.vulkan.Resource;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Random;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws flames: fire.vert and fire.frag, with the noise that they slide. */
final class FirePass implements Resource {
  private static final int NOISE_SIDE = 64;
  private static final int LATTICE = 8;

  /** Both layers of noise are back where they began after sliding this far. */
  private static final double SLIDE_PERIOD = 4;

  private final Bindings bindings;
  private final Pipeline pipeline;
  private final Vector3f base = new Vector3f();
  private final Vector3f axis = new Vector3f();
  private @Nullable GpuImage noise;

  FirePass(Bindings bindings, Pipelines pipelines, Preset preset, RenderPass renderPass) {
    this.bindings = bindings;
    pipeline = pipelines.graphics(renderPass, RasterState.BILLBOARD, "fire", preset.direct());
  }

  /** Uploads the noise when the first flame is lit. Call outside a render pass. */
  void prepare(Frame frame, FrameScene scene) {
    if (noise != null || scene.fires.size() == 0) {
      return;
    }
    var random = new Random(1);
    float[][] lattices = new float[4][LATTICE * LATTICE];
    for (float[] lattice : lattices) {
      for (int i = 0; i < lattice.length; i++) {
        lattice[i] = random.nextFloat();
      }
    }
    frame.arena.reserve(NOISE_SIDE * NOISE_SIDE * lattices.length);
    ByteBuffer pixels = frame.arena.bytes();
    for (int pixel = 0; pixel < NOISE_SIDE * NOISE_SIDE; pixel++) {
      int row = pixel / NOISE_SIDE;
      float x = (float) (pixel % NOISE_SIDE) * LATTICE / NOISE_SIDE;
      float y = (float) row * LATTICE / NOISE_SIDE;
      for (float[] lattice : lattices) {
        pixels.put(
            (byte) (255 * (0.75f * smooth(lattice, x, y) + 0.25f * smooth(lattice, 2 * y, 2 * x))));
      }
    }
    var form = GpuImage.Form.texture(VK_FORMAT_R8G8B8A8_UNORM, Bindings.Sampling.TILED);
    noise = new GpuImage(bindings, form, NOISE_SIDE, NOISE_SIDE);
    frame.copies.toImage(noise, 0, 0, NOISE_SIDE, NOISE_SIDE);
  }

  /** Value noise that repeats with its lattice. */
  private static float smooth(float[] lattice, float x, float y) {
    float sum = 0;
    for (int corner = 0; corner < 4; corner++) {
      int column = (int) x + corner % 2;
      int row = (int) y + corner / 2;
      sum +=
          lattice[row % LATTICE * LATTICE + column % LATTICE]
              * weight(x - column)
              * weight(y - row);
    }
    return sum;
  }

  private static float weight(float offset) {
    float near = 1 - Math.abs(offset);
    return near * near * (3 - 2 * near);
  }

  void draw(Commands commands, FrameScene scene, SceneView view) {
    for (int i = 0; i < scene.fires.size(); i++) {
      FrameScene.Fire fire = scene.fires.get(i);
      float width = fire.transform.getColumn(0, axis).length();
      fire.transform.getColumn(1, axis);
      fire.transform.getTranslation(base);
      if (!view.frustum.testSphere(base, 1.2f * (width + axis.length()))) {
        continue;
      }
      Flame flame = fire.flame;
      commands.bind(pipeline);
      commands.set(2, Objects.requireNonNull(noise).sampled());
      ByteBuffer block = commands.constants();
      ViewUniforms.put(block, base).putFloat(width);
      ViewUniforms.put(block, axis).putFloat(fire.strength);
      Srgb.put(block, flame.core().argb(), 1)
          .putFloat((float) (scene.seconds() * flame.speed() % SLIDE_PERIOD));
      Srgb.put(block, flame.edge().argb(), 1).putFloat(flame.turbulence());
      // Its place tells a flame from its neighbours, and changes smoothly if it is carried.
      block.putFloat(0.37f * base.x + 0.23f * base.z);
      commands.push();
      commands.draw(0, 6);
    }
  }

  @Override
  public void close() {
    if (noise != null) {
      noise.close();
    }
  }
}

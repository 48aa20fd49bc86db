package hotplate.render.pass;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;

import hotplate.api.format.Srgb;
import hotplate.api.scene.Environment;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Scene;
import hotplate.gpu.GpuBuffer;
import hotplate.render.cache.GpuPanorama;
import hotplate.render.scene.FrameScene;
import hotplate.render.scene.SceneView;
import hotplate.render.vulkan.Area;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.Frames;
import hotplate.render.vulkan.Resource;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Fills the two blocks of view.glsl, for each view of each frame in flight. */
final class ViewUniforms implements Resource {
  private static final int MATRIX_BYTES = 64;
  private static final int LIGHT_PLACES = 3 * MATRIX_BYTES + 9 * 16;
  private static final int LIGHT_COLORS = LIGHT_PLACES + Scene.MAX_LIGHTS_PER_VIEW * 16;
  private static final int LIGHT_CONES = LIGHT_COLORS + Scene.MAX_LIGHTS_PER_VIEW * 16;
  private static final int ENVIRONMENT = LIGHT_CONES + Scene.MAX_LIGHTS_PER_VIEW * 16;
  private static final int SKY = 3 * MATRIX_BYTES + 5 * 16;

  /** Rounded up to the largest alignment that a device may ask for. */
  private static final int VIEW_BYTES = (ENVIRONMENT + 16 + 255) & -256;

  private static final int STRIDE = VIEW_BYTES + LightTiles.MASK_BYTES;

  /** A float keeps a shader's time to the millisecond for this long, and then it starts again. */
  private static final double WRAP_SECONDS = 7200;

  private final GpuBuffer buffer;
  private final IntBuffer words;
  private final long[] sets = new long[Frames.SLOTS * Scene.MAX_VIEWS];
  private final List<List<FrameScene.Light>> lights =
      Stream.<List<FrameScene.Light>>generate(ArrayList::new).limit(Scene.MAX_VIEWS).toList();
  private final LightTiles tiles = new LightTiles();
  private final Matrix4f worldToShadow = new Matrix4f();
  private final Vector3f axis = new Vector3f();
  private final Bindings bindings;

  ViewUniforms(Bindings bindings) {
    this.bindings = bindings;
    long sizeBytes = (long) STRIDE * sets.length;
    buffer =
        bindings
            .device()
            .createBuffer(sizeBytes, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, GpuBuffer.Memory.UPLOAD);
    words = buffer.mapped().asIntBuffer();
    var kind = Bindings.Kind.UNIFORMS;
    for (int i = 0; i < sets.length; i++) {
      long start = (long) i * STRIDE;
      sets[i] = bindings.sets(kind).take();
      bindings.sets(kind).writeBuffer(sets[i], 0, buffer.handle(), start, VIEW_BYTES);
      bindings
          .sets(kind)
          .writeBuffer(sets[i], 1, buffer.handle(), start + VIEW_BYTES, LightTiles.MASK_BYTES);
    }
  }

  long set(Frame frame, int view) {
    return sets[frame.slot * Scene.MAX_VIEWS + view];
  }

  /** The point lights that a view shows, in the order of its uniforms. */
  List<FrameScene.Light> lights(int view) {
    return lights.get(view);
  }

  void write(Frame frame, FrameScene scene, ShadowPass shadows, @Nullable GpuPanorama panorama) {
    Environment environment = scene.environment();
    for (int i = 0; i < scene.views.size(); i++) {
      int start = (frame.slot * Scene.MAX_VIEWS + i) * STRIDE;
      tiles.assign(scene.lights, scene.views.get(i), lights.get(i));
      writeView(
          buffer.mapped().position(start), scene, scene.views.get(i), shadows, shadows.sun(i));
      writeLights(buffer.mapped(), start, lights.get(i));
      if (environment != null && panorama != null) {
        writeEnvironment(buffer.mapped(), start, environment, panorama);
      }
    }
  }

  private void writeEnvironment(
      ByteBuffer out, int start, Environment environment, GpuPanorama panorama) {
    put(out.position(start + SKY), panorama.above.mul(environment.intensity(), axis));
    put(out.position(start + SKY + 16), panorama.below.mul(environment.intensity(), axis));
    double turn = Math.toRadians(environment.turnDegrees());
    out.position(start + ENVIRONMENT)
        .putFloat((float) Math.cos(turn))
        .putFloat((float) Math.sin(turn));
    out.putFloat(environment.intensity());
  }

  private void writeView(
      ByteBuffer out, FrameScene scene, SceneView view, ShadowPass shadows, SunView sun) {
    Lighting lighting = scene.lighting();
    float texelU = 1f / shadows.map().width();
    float texelV = 1f / shadows.map().height();
    Area part = sun.area;
    worldToShadow
        .scaling(texelU, texelV, 1)
        .translate((part.left + part.right) / 2f, (part.top + part.bottom) / 2f, 0)
        .scale(part.width() / 2f, part.height() / 2f, 1)
        .mul(sun.worldToClip);
    put(out, view.worldToClip);
    put(out, view.clipToWorld);
    put(out, worldToShadow);
    put(out, view.eye).putFloat((float) (scene.seconds() % WRAP_SECONDS));
    Matrix4f camera = view.worldToClip;
    put(out, axis.set(camera.m00(), camera.m10(), camera.m20()).normalize())
        .putFloat(view.pixelAngle());
    put(out, axis.set(camera.m01(), camera.m11(), camera.m21()).normalize(-1))
        .putInt(tiles.words());
    put(out, lighting.towardSun()).putFloat(sun.texelMetres);
    Srgb.put(out, lighting.sun().argb(), lighting.sunIntensity()).putFloat(texelU);
    Srgb.put(out, lighting.sky().argb(), 1).putFloat(texelV);
    Srgb.put(out, lighting.ground().argb(), 1).putFloat(0);
    Area area = view.area;
    out.putFloat(area.left)
        .putFloat(area.top)
        .putFloat(1f / area.width())
        .putFloat(1f / area.height());
    out.putFloat((part.left + 3) * texelU).putFloat((part.top + 3) * texelV);
    out.putFloat((part.right - 3) * texelU).putFloat((part.bottom - 3) * texelV);
  }

  private void writeLights(ByteBuffer out, int start, List<FrameScene.Light> chosen) {
    for (int i = 0; i < chosen.size(); i++) {
      FrameScene.Light light = chosen.get(i);
      put(out.position(start + LIGHT_PLACES + 16 * i), light.position)
          .putFloat(1 / (light.radius * light.radius));
      // A shader of version 1 takes a model's light for a lamp, as bright as it is a third of the
      // way out.
      float squaredMetres = light.punctual ? light.radius * light.radius / 9 : 0;
      light.color.div(light.punctual ? squaredMetres : 1, axis);
      put(out.position(start + LIGHT_COLORS + 16 * i), axis).putFloat(squaredMetres);
      light.cone.get(start + LIGHT_CONES + 16 * i, out);
    }
    words.put(
        (start + VIEW_BYTES) / Integer.BYTES, tiles.masks, 0, tiles.words() * LightTiles.TILES);
  }

  private static void put(ByteBuffer out, Matrix4fc matrix) {
    matrix.get(out).position(out.position() + MATRIX_BYTES);
  }

  static ByteBuffer put(ByteBuffer out, Vector3fc vector) {
    return out.putFloat(vector.x()).putFloat(vector.y()).putFloat(vector.z());
  }

  @Override
  public void close() {
    for (long set : sets) {
      bindings.sets(Bindings.Kind.UNIFORMS).giveBack(set);
    }
    buffer.close();
  }
}

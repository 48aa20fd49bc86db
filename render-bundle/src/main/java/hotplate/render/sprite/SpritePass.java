package hotplate.render.sprite;

import static hotplate.render.sprite.WorldSprites.*;
import static org.lwjgl.vulkan.VK10.*;

import hotplate.gpu.Device;
import hotplate.gpu.GpuBuffer;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.Pipeline;
import hotplate.render.vulkan.Pipelines;
import hotplate.render.vulkan.RasterState;
import hotplate.render.vulkan.RenderPass;
import hotplate.render.vulkan.Resource;
import java.nio.IntBuffer;
import java.util.List;
import org.joml.FrustumIntersection;
import org.joml.Matrix3fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Draws the world's sprites: one call for each stretch of the order that shares a sheet. Each has
 * four vertices of its own, because a software driver pays for an instance as for a draw.
 */
public final class SpritePass implements Resource {
  private static final int VERTEX_WORDS = 6;
  private static final int QUAD_WORDS = 4 * VERTEX_WORDS;
  private static final int[] QUAD_INDICES = {0, 1, 2, 2, 1, 3};
  private static final int QUADS_PER_DRAW = 1 << 14;

  /** Vertices are gathered in an array that stays in the fastest cache, and copied out in bulk. */
  private static final int STAGED_QUADS = 128;

  private static final RasterState RASTER =
      new RasterState(
          List.of(VERTEX_WORDS * Integer.BYTES),
          List.of(
              new RasterState.Attribute(0, VK_FORMAT_R32G32B32_SFLOAT, 0),
              new RasterState.Attribute(0, VK_FORMAT_B8G8R8A8_UNORM, 12),
              new RasterState.Attribute(0, VK_FORMAT_R16G16B16A16_UINT, 16)),
          RasterState.Faces.BOTH,
          RasterState.Depth.TESTED,
          true);

  private final Device device;
  private final Pipeline pipeline;
  private final DrawOrder order = new DrawOrder();
  private final int[] staged = new int[STAGED_QUADS * QUAD_WORDS];
  private final Vector3f across = new Vector3f();
  private final Vector3f up = new Vector3f();
  private final Vector3f forward = new Vector3f();
  private @Nullable GpuBuffer indices;

  /**
   * Makes nothing until a sprite is drawn.
   *
   * @param direct the value of the shaders' constant {@code DIRECT}
   */
  public SpritePass(Device device, Pipelines pipelines, RenderPass renderPass, int direct) {
    this.device = device;
    pipeline = pipelines.graphics(renderPass, RASTER, "sprite", direct);
  }

  /**
   * Draws what a view sees, with its uniforms bound.
   *
   * @param cameraAxes its right, up and back
   */
  public void draw(
      Frame frame, WorldSprites sprites, FrustumIntersection frustum, Matrix3fc cameraAxes) {
    int seen = order.choose(sprites, frustum, cameraAxes.getColumn(2, forward).negate());
    if (seen == 0) {
      return;
    }
    frame.arena.reserve(seen * QUAD_WORDS * Integer.BYTES);
    IntBuffer vertices = frame.arena.words();
    frame.commands.bind(pipeline);
    frame.commands.indices(indices().handle(), 0);
    for (int first = 0; first < seen; ) {
      int sheet = sheetOf(sprites, order.sprite(first));
      int limit = Math.min(seen, first + QUADS_PER_DRAW);
      int end = first;
      int quads;
      do {
        quads = stage(sprites, end, Math.min(limit, end + STAGED_QUADS), sheet, cameraAxes);
        vertices.put(staged, 0, quads * QUAD_WORDS);
        end += quads;
      } while (quads == STAGED_QUADS);
      long offset = frame.arena.offsetBytes() + (long) first * QUAD_WORDS * Integer.BYTES;
      frame.commands.vertices(0, frame.arena.buffer(), offset);
      bind(frame.commands, sprites.sheets.get(sheet));
      frame.commands.drawInstances((end - first) * QUAD_INDICES.length, 0, 1);
      first = end;
    }
  }

  private static int sheetOf(WorldSprites sprites, int sprite) {
    return sprites.ints[sprite * INTS + SHEET] & ~FACES_CAMERA;
  }

  /** Stages a range of the order, up to the first sprite of another sheet, and returns how many. */
  private int stage(WorldSprites sprites, int from, int to, int sheet, Matrix3fc cameraAxes) {
    int place = from;
    while (place < to && sheetOf(sprites, order.sprite(place)) == sheet) {
      quad(sprites, order.sprite(place), (place - from) * QUAD_WORDS, cameraAxes);
      place++;
    }
    return place - from;
  }

  private void quad(WorldSprites sprites, int sprite, int to, Matrix3fc cameraAxes) {
    float[] floats = sprites.floats;
    int[] ints = sprites.ints;
    int at = sprite * FLOATS;
    int word = sprite * INTS;
    float acrossX = floats[at + ACROSS];
    float acrossY = floats[at + ACROSS + 1];
    float acrossZ = floats[at + ACROSS + 2];
    float upX = floats[at + UP];
    float upY = floats[at + UP + 1];
    float upZ = floats[at + UP + 2];
    if ((ints[word + SHEET] & FACES_CAMERA) != 0) {
      cameraAxes.transform(acrossX, acrossY, acrossZ, across);
      cameraAxes.transform(upX, upY, upZ, up);
      acrossX = across.x;
      acrossY = across.y;
      acrossZ = across.z;
      upX = up.x;
      upY = up.y;
      upZ = up.z;
    }
    float pivotX = floats[at + PIVOT];
    float pivotY = floats[at + PIVOT + 1];
    float x = floats[at + PLACE] - pivotX * acrossX + pivotY * upX;
    float y = floats[at + PLACE + 1] - pivotX * acrossY + pivotY * upY;
    float z = floats[at + PLACE + 2] - pivotX * acrossZ + pivotY * upZ;
    int tint = ints[word + TINT];
    int topLeft = ints[word + TOP_LEFT];
    int bottomRight = ints[word + BOTTOM_RIGHT];
    vertex(to, x, y, z, tint, topLeft, bottomRight);
    vertex(to + VERTEX_WORDS, x + acrossX, y + acrossY, z + acrossZ, tint, topLeft, bottomRight);
    x -= upX;
    y -= upY;
    z -= upZ;
    vertex(to + 2 * VERTEX_WORDS, x, y, z, tint, topLeft, bottomRight);
    vertex(
        to + 3 * VERTEX_WORDS, x + acrossX, y + acrossY, z + acrossZ, tint, topLeft, bottomRight);
  }

  private void vertex(int at, float x, float y, float z, int tint, int topLeft, int bottomRight) {
    staged[at] = Float.floatToRawIntBits(x);
    staged[at + 1] = Float.floatToRawIntBits(y);
    staged[at + 2] = Float.floatToRawIntBits(z);
    staged[at + 3] = tint;
    staged[at + 4] = topLeft;
    staged[at + 5] = bottomRight;
  }

  private static void bind(Commands commands, WorldSprites.Sheet sheet) {
    commands.set(
        2, sheet.sample().hasNearestFilter() ? sheet.image().nearest() : sheet.image().sampled());
    commands
        .constants()
        .putFloat(1f / sheet.sample().sheetWidth())
        .putFloat(1f / sheet.sample().sheetHeight())
        .putFloat(0.5f / sheet.image().width())
        .putFloat(0.5f / sheet.image().height());
    commands.push();
  }

  private GpuBuffer indices() {
    if (indices == null) {
      long sizeBytes = (long) QUADS_PER_DRAW * QUAD_INDICES.length * Integer.BYTES;
      indices =
          device.createBuffer(sizeBytes, VK_BUFFER_USAGE_INDEX_BUFFER_BIT, GpuBuffer.Memory.UPLOAD);
      IntBuffer words = indices.mapped().asIntBuffer();
      for (int quad = 0; quad < QUADS_PER_DRAW; quad++) {
        for (int corner : QUAD_INDICES) {
          words.put(4 * quad + corner);
        }
      }
    }
    return indices;
  }

  @Override
  public void close() {
    if (indices != null) {
      indices.close();
    }
  }
}

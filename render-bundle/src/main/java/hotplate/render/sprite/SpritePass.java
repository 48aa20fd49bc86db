package hotplate.render.sprite;

import static hotplate.render.sprite.WorldSprites.*;
import static org.lwjgl.vulkan.VK10.*;

import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.Pipeline;
import hotplate.render.vulkan.Pipelines;
import hotplate.render.vulkan.RasterState;
import hotplate.render.vulkan.RenderPass;
import java.nio.IntBuffer;
import java.util.List;
import org.joml.Vector3fc;

/** Draws the world's sprites as instances: one call for each stretch that shares a sheet. */
public final class SpritePass {
  private static final int CORNERS = 6;

  private final Pipeline colors;
  private final Pipeline depths;
  private final DrawOrder order = new DrawOrder();

  /**
   * Makes nothing until a sprite is drawn.
   *
   * @param direct the value of the shaders' constant {@code DIRECT}
   */
  public SpritePass(Pipelines pipelines, RenderPass renderPass, int direct) {
    colors = pipelines.graphics(renderPass, raster(RasterState.Depth.TESTED), "sprite", direct);
    depths = pipelines.graphics(renderPass, raster(RasterState.Depth.WRITTEN), "sprite", direct, 1);
  }

  /** The first binding, which is for vertices, has nothing that the shader reads. */
  private static RasterState raster(RasterState.Depth depth) {
    return new RasterState(
        List.of(Integer.BYTES, WORDS * Integer.BYTES),
        List.of(
            attribute(VK_FORMAT_R32G32B32_SFLOAT, PLACE),
            attribute(VK_FORMAT_R32G32B32_SFLOAT, ACROSS),
            attribute(VK_FORMAT_R32G32B32_SFLOAT, UP),
            attribute(VK_FORMAT_R32G32_SFLOAT, PIVOT),
            attribute(VK_FORMAT_R16G16B16A16_UINT, REGION),
            attribute(VK_FORMAT_B8G8R8A8_UNORM, TINT)),
        RasterState.Faces.BOTH,
        depth,
        true);
  }

  private static RasterState.Attribute attribute(int format, int word) {
    return new RasterState.Attribute(1, format, word * Integer.BYTES);
  }

  /**
   * Draws one or more sprites, with a view's uniforms bound.
   *
   * @param back the direction from the view's target to its eye
   * @param hiding whether their opaque pixels must hide what is drawn later. Their depths are then
   *     written after all colours, so that sprites in one plane do not fight
   */
  public void draw(Frame frame, WorldSprites sprites, Vector3fc back, boolean hiding) {
    int count = sprites.count();
    boolean sorted = order.sort(sprites, back);
    frame.arena.reserve(count * WORDS * Integer.BYTES);
    IntBuffer instances = frame.arena.words();
    if (sorted) {
      for (int place = 0; place < count; place++) {
        instances.put(sprites.words, order.sprite(place) * WORDS, WORDS);
      }
    } else {
      instances.put(sprites.words, 0, count * WORDS);
    }
    frame.commands.vertices(0, frame.arena.buffer(), frame.arena.offsetBytes());
    frame.commands.vertices(1, frame.arena.buffer(), frame.arena.offsetBytes());
    drawAll(frame.commands, colors, sprites, sorted);
    if (hiding) {
      drawAll(frame.commands, depths, sprites, sorted);
    }
  }

  private void drawAll(Commands commands, Pipeline pipeline, WorldSprites sprites, boolean sorted) {
    int count = sprites.count();
    commands.bind(pipeline);
    for (int first = 0; first < count; ) {
      int sheet = sheetAt(sprites, sorted, first);
      int end = sprites.sheets.size() == 1 ? count : first + 1;
      while (end < count && sheetAt(sprites, sorted, end) == sheet) {
        end++;
      }
      bind(commands, sprites.sheets.get(sheet));
      commands.drawCopies(CORNERS, first, end - first);
      first = end;
    }
  }

  private int sheetAt(WorldSprites sprites, boolean sorted, int place) {
    return sprites.sheetNumbers[sorted ? order.sprite(place) : place];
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
}

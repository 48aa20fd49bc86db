package hotplate.render.vulkan;

import java.util.List;

/**
 * The fixed stages of a graphics pipeline.
 *
 * @param strides the bytes of a vertex and then, if there is a second binding, of an instance
 * @param attributes in the order of their locations
 * @param blends whether colours, with premultiplied alpha, go over what is there
 */
public record RasterState(
    List<Integer> strides, List<Attribute> attributes, Faces faces, Depth depth, boolean blends) {

  /** Vertices made by the shader, blended over everything. */
  public static final RasterState OVERLAY =
      new RasterState(List.of(), List.of(), Faces.BOTH, Depth.IGNORED, true);

  /** Vertices made by the shader, blended over what is behind them. */
  public static final RasterState BILLBOARD =
      new RasterState(List.of(), List.of(), Faces.BOTH, Depth.TESTED, true);

  /** Vertices made by the shader, whose colours replace what is there. */
  public static RasterState replacing(Depth depth) {
    return new RasterState(List.of(), List.of(), Faces.BOTH, depth, false);
  }

  /** An input of the vertex shader. */
  public record Attribute(int binding, int format, int offsetBytes) {}

  /** Which triangles are drawn. */
  public enum Faces {
    BOTH,
    COUNTER_CLOCKWISE,
    CLOCKWISE
  }

  /** What the depth buffer is used for. */
  public enum Depth {
    IGNORED,
    TESTED,
    WRITTEN
  }
}

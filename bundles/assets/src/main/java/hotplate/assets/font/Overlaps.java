package hotplate.assets.font;

import hotplate.assets.font.Outline.Edge;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the edges of a glyph that lie between ink and paper. Where strokes overlap, as they do in
 * variable fonts, the others would show in a distance field as pale seams.
 */
final class Overlaps {
  private static final float PIECE_PIXELS = 0.5f;
  private static final float ASIDE_PIXELS = 0.02f;

  /** The edges that reach into each row of pixels. */
  private final List<List<Edge>> rows = new ArrayList<>();

  private final int top;

  /** All edges lie well within the rows given. */
  private Overlaps(List<Edge> edges, int top, int height) {
    this.top = top;
    for (int row = 0; row < height; row++) {
      rows.add(new ArrayList<>());
    }
    for (Edge edge : edges) {
      int last = row(Math.max(edge.y0(), edge.y1()));
      for (int row = row(Math.min(edge.y0(), edge.y1())); row <= last; row++) {
        rows.get(row).add(edge);
      }
    }
  }

  /** The parts of the edges that are not buried in ink. */
  static List<Edge> exposed(List<Edge> edges, int top, int height) {
    var overlaps = new Overlaps(edges, top, height);
    List<Edge> exposed = new ArrayList<>();
    for (Edge edge : edges) {
      overlaps.addExposed(edge, exposed);
    }
    return exposed;
  }

  private void addExposed(Edge edge, List<Edge> exposed) {
    float length = edge.length();
    int pieces = (int) Math.ceil(length / PIECE_PIXELS);
    float asideX = (edge.y1() - edge.y0()) / length * ASIDE_PIXELS;
    float asideY = (edge.x0() - edge.x1()) / length * ASIDE_PIXELS;
    int start = 0;
    for (int piece = 0; piece <= pieces; piece++) {
      float x = edge.x((piece + 0.5f) / pieces);
      float y = edge.y((piece + 0.5f) / pieces);
      if (piece == pieces || (inked(x + asideX, y + asideY) && inked(x - asideX, y - asideY))) {
        if (piece > start) {
          float from = (float) start / pieces;
          float to = (float) piece / pieces;
          exposed.add(new Edge(edge.x(from), edge.y(from), edge.x(to), edge.y(to)));
        }
        start = piece + 1;
      }
    }
  }

  private boolean inked(float x, float y) {
    int winding = 0;
    for (Edge edge : rows.get(row(y))) {
      if ((edge.y0() <= y) != (edge.y1() <= y)
          && edge.x((y - edge.y0()) / (edge.y1() - edge.y0())) < x) {
        winding += edge.y1() > edge.y0() ? 1 : -1;
      }
    }
    return winding != 0;
  }

  private int row(float y) {
    return (int) Math.floor(y) - top;
  }
}

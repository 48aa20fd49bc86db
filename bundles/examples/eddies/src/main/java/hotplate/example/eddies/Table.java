package hotplate.example.eddies;

import hotplate.api.asset.MeshData;
import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.shape.Shape;
import java.util.List;

/** A table with posts on it, as cells for the air and as meshes for the eye. */
final class Table {
  static final float WIDTH = 24;
  static final float DEPTH = 14;
  private static final List<Disc> POSTS =
      List.of(
          new Disc(7, 3.3, 0.9),
          new Disc(8, 7.2, 1.2),
          new Disc(7, 10.8, 0.9),
          new Disc(14, 4.8, 0.8),
          new Disc(15, 9.6, 1),
          new Disc(19.5, 6.8, 0.7));

  static final MeshData TOP =
      Shape.box(WIDTH + 0.6f, 0.6f, DEPTH + 0.6f, 0.15f).at(WIDTH / 2, -0.3f, DEPTH / 2).mesh();
  static final MeshData OBSTACLES = Shape.of(POSTS.stream().map(Table::post).toList()).mesh();

  private Table() {}

  private static Shape post(Disc disc) {
    float radius = (float) disc.radiusMetres() + 0.1f;
    return Shape.lathe(24, radius, 0, radius, 1.25f, radius - 0.12f, 1.37f, 0, 1.37f)
        .at((float) disc.xMetres(), 0, (float) disc.yMetres());
  }

  static AirGrid grid() {
    var grid = new AirGrid((int) (WIDTH / Air.CELL_METRES), (int) (DEPTH / Air.CELL_METRES));
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        // Both ends are open, so that the wind passes through.
        grid.setCell(x, y, x == 0 || x == grid.width() - 1 ? Cell.SPACE : Cell.AIR);
        grid.setWind(x, y, 2, 0);
        for (Disc post : POSTS) {
          double alongX = (x + 0.5) * Air.CELL_METRES - post.xMetres();
          double alongY = (y + 0.5) * Air.CELL_METRES - post.yMetres();
          if (Math.sqrt(alongX * alongX + alongY * alongY) < post.radiusMetres()) {
            grid.setCell(x, y, Cell.SOLID);
          }
        }
      }
    }
    return grid;
  }
}

package hotplate.example.tiles;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.api.shape.Shape;
import hotplate.qubi.tiles.Arrival;
import hotplate.qubi.tiles.Effect;
import hotplate.qubi.tiles.Tile;
import hotplate.qubi.tiles.TileKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4fc;
import org.osgi.service.component.annotations.Component;

/** Teleporters come in pairs, in the order of the level file. The cube slides on from the twin. */
@Component
public final class Teleporter implements TileKind {
  private static final List<Color> PAIRS =
      List.of(Color.rgb(0xc77dff), Color.rgb(0xffb347), Color.rgb(0x5cf2d0), Color.rgb(0xff8ac4));

  private static final Material GLOW = Material.SATIN.withEmission(0.9f).withoutShadow();

  private final MeshData pad =
      Shape.box(0.965f, 0.16f, 0.965f, 0.025f).at(0, -0.08f, 0).colored(Color.rgb(0x35286b)).mesh();

  /** Each pair has its own number of dots, for those who cannot tell the colours apart. */
  private final List<MeshData> rings =
      IntStream.rangeClosed(1, PAIRS.size()).mapToObj(Teleporter::ring).toList();

  @Override
  public String block() {
    return "teleporters";
  }

  @Override
  public String label() {
    return "Teleporter";
  }

  @Override
  public Color mapColor() {
    return PAIRS.get(0);
  }

  @Override
  public Effect enter(Arrival arrival) {
    int twin = arrival.index() ^ 1;
    return twin < arrival.tiles().size()
        ? new Effect.Jump(arrival.tiles().get(twin))
        : Effect.Plain.NONE;
  }

  @Override
  public void draw(Scene scene, Matrix4fc place, int index) {
    int pair = index / 2 % PAIRS.size();
    scene.draw(pad, Material.GLOSSY, place);
    scene.draw(rings.get(pair), GLOW, place, PAIRS.get(pair));
  }

  @Override
  public Optional<String> fault(List<Tile> tiles) {
    return tiles.size() % 2 == 0
        ? Optional.empty()
        : Optional.of("the teleporter at " + tiles.get(tiles.size() - 1) + " has no twin");
  }

  private static MeshData ring(int dots) {
    Shape dot = Shape.cylinder(0.075f, 0.03f, 12).at(dots == 1 ? 0 : 0.14f, 0, 0);
    return Shape.torus(0.36f, 0.04f, 24, 6).plus(dot.around(dots)).mesh();
  }
}

package hotplate.example.tiles;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.api.shape.Shape;
import hotplate.qubi.tiles.Arrival;
import hotplate.qubi.tiles.Effect;
import hotplate.qubi.tiles.TileKind;
import org.joml.Matrix4fc;
import org.osgi.service.component.annotations.Component;

/** A hole in the ice, into which the cube falls. */
@Component
public final class Hole implements TileKind {
  private static final Color WATER = Color.rgb(0x0b1f45);

  private final MeshData mesh =
      Shape.of(
              Shape.box(0.965f, 0.16f, 0.965f, 0.025f)
                  .at(0, -0.08f, 0)
                  .colored(Color.rgb(0x6fc0f0)),
              Shape.cylinder(0.43f, 0.01f, 9).colored(WATER),
              Shape.torus(0.42f, 0.045f, 9, 4).faceted().colored(Color.rgb(0xe9f1fb)))
          .mesh();

  @Override
  public String block() {
    return "holes";
  }

  @Override
  public String label() {
    return "Hole";
  }

  @Override
  public Color mapColor() {
    return WATER;
  }

  @Override
  public Effect enter(Arrival arrival) {
    return Effect.Plain.FALL;
  }

  @Override
  public void draw(Scene scene, Matrix4fc place, int index) {
    scene.draw(mesh, Material.GLOSSY, place);
  }
}

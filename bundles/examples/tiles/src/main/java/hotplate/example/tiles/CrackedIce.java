package hotplate.example.tiles;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.api.shape.Shape;
import hotplate.qubi.tiles.Contact;
import hotplate.qubi.tiles.Effect;
import hotplate.qubi.tiles.Reaction;
import hotplate.qubi.tiles.StatefulTileKind;
import hotplate.qubi.tiles.TileKind;
import org.joml.Matrix4fc;
import org.osgi.service.component.annotations.Component;

/** A tile that remembers: ice that bears the cube once, and is a hole behind it. */
@Component(service = TileKind.class)
public final class CrackedIce implements StatefulTileKind {
  private static final int BROKEN = 1;
  private static final Color PALE = Color.rgb(0xb4e0fa);

  private final Hole hole = new Hole();
  private final MeshData cracked =
      Shape.box(0.965f, 0.16f, 0.965f, 0.025f)
          .at(0, -0.08f, 0)
          .colored(PALE)
          .plus(
              Shape.box(0.4f, 0.01f, 0.03f).at(0.22f, 0, 0).around(5).colored(Color.rgb(0x2f6aa8)))
          .mesh();

  @Override
  public String block() {
    return "cracked-ice";
  }

  @Override
  public String label() {
    return "Cracked ice";
  }

  @Override
  public Color mapColor() {
    return PALE;
  }

  @Override
  public Reaction touch(Contact contact) {
    return contact.react(contact.state() == BROKEN ? Effect.Plain.FALL : Effect.Plain.NONE);
  }

  @Override
  public int afterLeaving(int state) {
    return BROKEN;
  }

  @Override
  public void draw(Scene scene, Matrix4fc place, int index, int state) {
    if (state == BROKEN) {
      hole.draw(scene, place, index);
    } else {
      scene.draw(cracked, Material.GLOSSY, place);
    }
  }
}

package hotplate.codebread.view.world;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Particles;
import hotplate.api.scene.Scene;
import hotplate.api.shape.Shape;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.view.models.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;

/** The light, and the stars that the ship flies through. */
final class Space {
  private static final int TRAILS = 100;
  private static final int FAR_STARS = 260;
  private static final Lighting LIGHTING =
      new Lighting(
          Palette.SPACE,
          Color.rgb(0xa3abc9),
          Color.rgb(0x8c8078),
          new Vector3f(-0.5f, 0.85f, 0.42f),
          Color.rgb(0xffedd0),
          0.8f);

  private final float middleX;
  private final float middleZ;
  private final Particles trails;
  private final MeshData farStars;

  Space(Deck deck) {
    middleX = deck.columns() / 2f;
    middleZ = deck.rows() / 2f;
    float width = deck.columns() + 20;
    float depth = deck.rows() + 28;
    trails =
        Particles.stream(TRAILS, 1.2f)
            .withBox(width, 4, depth)
            .withVelocity(0, 0, 16)
            .withSizes(0.07f, 0.07f)
            .withColors(Palette.ICE, Palette.SKY)
            .withGlow(1)
            .withTrail(0.16f);
    var random = new Random(1);
    Shape star = Shape.plane(0.1f, 0.1f).turnedY(45).turnedX(40);
    List<Shape> stars = new ArrayList<>();
    for (int i = 0; i < FAR_STARS; i++) {
      stars.add(
          star.scaled(0.7f + random.nextFloat() * random.nextFloat() * 1.6f)
              .at(
                  (random.nextFloat() - 0.5f) * (width + 40),
                  0,
                  (random.nextFloat() - 0.5f) * (depth + 20)));
    }
    farStars = Shape.of(stars).colored(Palette.STEEL).mesh();
  }

  void draw(FrameContext frame) {
    Scene scene = frame.scene();
    scene.lighting(LIGHTING);
    scene.time(frame.seconds());
    scene.draw(
        farStars, FrameContext.FLAT.withEmission(0.4f), frame.at(middleX, -22, middleZ - 20));
    scene.particles(
        trails, frame.at(middleX, -3.5f, middleZ - 11), frame.calm() ? 0 : frame.seconds(), 0);
  }
}

package hotplate.codebread.view.world;

import hotplate.api.canvas.Color;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.view.models.Palette;
import hotplate.codebread.view.models.Piece;
import org.joml.Matrix4f;

/** Sliding doors. Lamps and a sign show the mode: arrows, an open padlock or a shut one. */
final class Doors {
  private Doors() {}

  static void draw(FrameContext frameContext, Doorway way, DoorMode mode, float opening) {
    float half = (way.eastWest() ? way.rows() : way.columns()) / 2f;
    float yaw = way.eastWest() ? (float) Math.PI / 2 : 0;
    float gap = FrameContext.eased(opening) * (half - 0.1f);
    Color lamp =
        switch (mode) {
          case AUTOMATIC -> Palette.LEAF;
          case OPEN -> Palette.SKY;
          case CLOSED -> Palette.TOMATO;
        };
    for (int side = 0; side < 2; side++) {
      float turn = yaw + side * (float) Math.PI;
      // The leaf folds up as it slides, so that it never sticks out of a short wall.
      Matrix4f leaf =
          frame(frameContext, way, turn).translate(gap, 0, 0).scale((half - gap) * 2, 1, 1);
      frameContext.draw(Piece.DOOR_LEAF, FrameContext.PAINT, leaf, Color.WHITE);
      Matrix4f post = frame(frameContext, way, turn).translate(half + 0.13f, 0, 0);
      frameContext.draw(Piece.DOOR_POST, FrameContext.PAINT, post, Color.WHITE);
      frameContext.draw(Piece.DOOR_LAMP, FrameContext.GLOW, post, lamp);
      if (mode == DoorMode.AUTOMATIC) {
        Matrix4f arrow =
            frame(frameContext, way, turn).translate(0, 0.01f, -0.72f).scale(1.2f, 1, 1.1f);
        frameContext.draw(Piece.CHEVRON, FrameContext.FLAT, arrow, Palette.MOSS);
      }
    }
    if (mode != DoorMode.AUTOMATIC) {
      boolean shut = mode == DoorMode.CLOSED;
      float aside = shut ? 0 : half + 0.13f;
      Matrix4f sign =
          frameContext.at(
              way.x() - (way.eastWest() ? 0 : aside),
              1.12f,
              way.y() + 0.2f - (way.eastWest() ? aside : 0));
      frameContext.draw(
          shut ? Piece.LOCKED : Piece.UNLOCKED,
          FrameContext.FLAT.withEmission(0.3f),
          sign.scale(1.2f),
          Color.WHITE);
    }
  }

  private static Matrix4f frame(FrameContext frameContext, Doorway way, float turn) {
    return frameContext.at(way.x(), 0, way.y()).rotateY(turn);
  }
}

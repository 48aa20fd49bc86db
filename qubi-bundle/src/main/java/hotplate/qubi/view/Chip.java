package hotplate.qubi.view;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.qubi.tiles.Colour;

/** One of the cube's faces, drawn flat: its colour with its symbol. */
final class Chip {
  private Chip() {}

  /** Draws it about a middle. */
  static void draw(Canvas canvas, Colour colour, float x, float y, float size) {
    float half = size / 2;
    canvas.panel(x - half - 1.5f, y - half - 1.5f, size + 3, size + 3, size * 0.22f, Palette.CHALK);
    canvas.panel(x - half, y - half, size, size, size * 0.18f, Palette.of(colour));
    symbol(canvas, colour, x, y, size, Palette.CHALK);
  }

  /** Draws only the symbol of a face of this size. */
  static void symbol(Canvas canvas, Colour colour, float x, float y, float size, Color ink) {
    float far = size * 0.31f;
    float near = size * 0.13f;
    switch (colour) {
      case RED ->
          canvas.polygon(
              ink, x + far, y + far, x, y + near, x - far, y + far, x - near, y, x - far, y - far,
              x, y - near, x + far, y - far, x + near, y);
      case GREEN -> canvas.polygon(ink, x, y - far, x + far, y, x, y + far, x - far, y);
      case BLUE -> canvas.ring(x, y, size * 0.28f, near, 1, ink);
    }
  }
}

package hotplate.codebread.view.hud;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.ui.Box;
import hotplate.codebread.view.models.Palette;
import java.util.List;

/** Says what the marks in the picture of the air's flow mean. */
public final class FlowLegend {
  // The renderer's own colours for its debug view.
  private static final Color WIND = Color.rgb(0x1affe6);
  private static final Color SOLID = Color.rgb(0xf2b31a);
  private static final Color SPACE = Color.rgb(0x1a33e6);

  private static final float PITCH = 22;

  private FlowLegend() {}

  /** Draws it at the left of a box, and says what it covers. */
  public static Box draw(HudPainter hud, Box room) {
    List<String> meanings =
        List.of(
            hud.tr("Wind: longer is faster"),
            hud.tr("A cell of air, 25 cm"),
            hud.tr("Stops air"),
            hud.tr("Space"),
            hud.tr("Stripes: little oxygen"),
            hud.tr("Dots: carbon dioxide"));
    Canvas canvas = hud.canvas();
    float width = 0;
    for (String meaning : meanings) {
      width = Math.max(width, canvas.textWidth(meaning, HudPainter.bold(13, Palette.CREAM)));
    }
    var card = new Box(HudPainter.MARGIN, room.y() + 44, width + 52, meanings.size() * PITCH + 14);
    hud.fill(card, 12, HudPainter.CARD);
    for (int i = 0; i < meanings.size(); i++) {
      float y = card.y() + 7 + (i + 0.5f) * PITCH;
      swatch(hud, i, new Box(card.x() + 12, y - 8, 20, 16));
      canvas.text(meanings.get(i), card.x() + 40, y, HudPainter.bold(13, Palette.CREAM));
    }
    return card;
  }

  private static void swatch(HudPainter hud, int index, Box box) {
    Canvas canvas = hud.canvas();
    float y = box.middleY();
    switch (index) {
      case 0 -> canvas.polygon(WIND, box.x(), y - 4, box.right(), y, box.x(), y + 4);
      case 1 -> hud.outline(box.centred(14, 14), 0, 1.5f, Palette.STEEL);
      case 2 -> hud.fill(box, 2, SOLID);
      case 3 -> hud.fill(box, 2, SPACE);
      default -> {
        for (int mark = 0; mark < 3; mark++) {
          float x = box.x() + 3 + mark * 7;
          if (index == 4) {
            canvas.line(x - 2, box.bottom() - 2, x + 2, box.y() + 2, 3, Palette.TOMATO);
          } else {
            hud.disc(x, y + mark % 2 * 6 - 3, 2.6f, Palette.PLUM);
          }
        }
      }
    }
  }
}

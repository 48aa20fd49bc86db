package hotplate.qubi.view;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.canvas.TextStyle.Align;
import hotplate.api.ui.Box;
import hotplate.api.ui.Painter;
import hotplate.api.ui.Theme;
import hotplate.api.words.Words;
import hotplate.qubi.editor.Tool;
import hotplate.qubi.editor.Toolbox;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.Pose;
import java.util.List;

/**
 * Draws the editor's tools as a grid of icons, with the name and the variants of the one in hand.
 */
final class ToolboxView {
  private static final float FOOT = 112;
  private static final float NAME = 30;
  private static final float LEAST_PITCH = 28;

  private final Painter painter;
  private final Canvas canvas;
  private final BoardMeshes shared;
  private final Words words;

  ToolboxView(Painter painter, BoardMeshes shared, Words words) {
    this.painter = painter;
    this.shared = shared;
    this.words = words;
    canvas = painter.canvas();
  }

  void draw(Toolbox tools, Level level, Box box) {
    List<Integer> slots = tools.slots();
    int columns = 3;
    while (columns < slots.size() && isTooTall(slots.size(), columns, box)) {
      columns++;
    }
    float pitch = box.width() / columns;
    for (int i = 0; i < slots.size(); i++) {
      int slot = slots.get(i);
      int row = i / columns;
      var cell = new Box(box.x() + i % columns * pitch, box.y() + row * pitch, pitch, pitch);
      drawTool(tools.tool(slot), level, cell, slot == tools.slot(), Toolbox.SLOT_AREA + slot);
    }
    float top = box.y() + rows(slots.size(), columns) * pitch;
    Tool held = tools.tool();
    TextStyle style = painter.theme().body().withBold().withHalo(painter.theme().panel());
    float used =
        painter.paragraph(
            words.tr(held.label()), new Box(box.x() + 2, top + 4, box.width() + 40, 54), style);
    List<Piece> variants = held.piece() == null ? List.of() : held.piece().family().variants();
    float side = box.width() / 4;
    boolean shown = variants.size() > 1 && top + used + side <= box.bottom();
    for (int i = 0; shown && i < variants.size(); i++) {
      Piece piece = variants.get(i);
      var cell = new Box(box.x() + i * side, top + used + 8, side, side);
      drawTool(
          Tool.of(piece), level, cell, piece == held.piece(), Toolbox.VARIANT_AREA + piece.block());
    }
  }

  /** Rather than shrink the icons out of sight, the grid takes the variants' room. */
  private static boolean isTooTall(int count, int columns, Box box) {
    float foot = box.width() / (columns + 1) < LEAST_PITCH ? NAME : FOOT;
    return rows(count, columns) * box.width() / columns > box.height() - foot;
  }

  private static int rows(int count, int columns) {
    return (count + columns - 1) / columns;
  }

  private void drawTool(Tool tool, Level level, Box cell, boolean held, String hitArea) {
    Theme theme = painter.theme();
    Box card = cell.inset(0, 0, 5, 5);
    canvas.panel(card.x(), card.y(), card.width(), card.height(), 11, theme.raised());
    if (held) {
      canvas.outline(card.x(), card.y(), card.width(), card.height(), 11, 3, theme.accent());
    }
    if (tool.kind() == null) {
      Box icon = card.inset(4);
      canvas.icon(icon(tool, level), icon.x(), icon.y(), icon.width(), Color.WHITE);
    } else {
      // A bundle's tile has no mesh to show, so it goes by its colour and its initial.
      Box patch = card.inset(card.width() * 0.18f);
      canvas.panel(patch.x(), patch.y(), patch.width(), patch.height(), 6, tool.kind().mapColor());
      canvas.outline(patch.x(), patch.y(), patch.width(), patch.height(), 6, 2, theme.muted());
      String label = tool.kind().label();
      String initial = label.isEmpty() ? "" : label.substring(0, label.offsetByCodePoints(0, 1));
      canvas.text(
          initial,
          patch.middleX(),
          patch.middleY(),
          theme.body().withBold().withAlign(Align.CENTER).withHalo(Palette.NIGHT));
    }
    canvas.hitArea(hitArea, cell.x(), cell.y(), cell.width(), cell.height());
  }

  private MeshData icon(Tool tool, Level level) {
    Meshes meshes = shared.meshes;
    if (tool.piece() != null) {
      return shared.pieces.whole(tool.piece());
    } else if (tool.equals(Tool.FINISH)) {
      return meshes.finish(level.finish().ground(), level.finish().wanted());
    } else if (tool.equals(Tool.START)) {
      return meshes.cube(Pose.START);
    } else if (tool.equals(Tool.OBSTACLE)) {
      return meshes.obstacle(Look.ICE);
    }
    return tool.equals(Tool.DRY) ? meshes.grass() : meshes.ice(true);
  }
}

package hotplate.qubi.view;

import hotplate.api.canvas.Canvas;
import hotplate.api.game.GameContext;
import hotplate.api.input.Action;
import hotplate.api.ui.Painter;
import hotplate.api.words.Text;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.controls.Presses;
import java.util.ArrayList;
import java.util.List;

/**
 * The line of keys along the bottom of the screen, each of which can also be clicked. A machine
 * that only watches has none.
 */
final class PromptBar {
  private static final float GAP = 22;
  private static final float LINE = 40;
  private static final float LOWEST = 32;

  private final Painter painter;
  private final GameContext context;
  private final List<Prompt> entries = new ArrayList<>();

  private record Prompt(Action action, String key, String meaning, float width) {}

  PromptBar(Painter painter, GameContext context) {
    this.painter = painter;
    this.context = context;
  }

  PromptBar add(Action action, Text text) {
    if (context.seats().isLocal(0)) {
      String meaning = context.words().tr(text);
      String key = context.prompts().label(0, action);
      entries.add(new Prompt(action, key, meaning, painter.promptWidth(key, meaning)));
    }
    return this;
  }

  /** Centres them, on more lines where a large interface scale needs it; returns the top. */
  float draw() {
    Canvas canvas = painter.canvas();
    float y = canvas.height() - LOWEST;
    for (List<Prompt> line : lines()) {
      float x = (canvas.width() - width(line)) / 2;
      for (Prompt prompt : line) {
        painter.prompt(prompt.key(), prompt.meaning(), x, y);
        // Only the platform can open the pause menu.
        if (!prompt.action().equals(Actions.PAUSE)) {
          canvas.hitArea(
              Presses.hitArea(prompt.action()), x - 6, y - LINE / 2, prompt.width() + 12, LINE);
        }
        x += prompt.width() + GAP;
      }
      y -= LINE;
    }
    return y + LINE / 2;
  }

  /** What {@link #draw} would return. */
  float top() {
    return painter.canvas().height() - LOWEST - LINE * lines().size() + LINE / 2;
  }

  /** From the bottom up: as few as can be, and of about one width. */
  private List<List<Prompt>> lines() {
    float room = painter.canvas().width() - 32;
    List<List<Prompt>> fewest = lines(room);
    if (fewest.size() < 2) {
      return fewest;
    }
    for (float narrower = width(entries) / fewest.size(); narrower < room; narrower += GAP) {
      List<List<Prompt>> even = lines(narrower);
      if (even.size() == fewest.size()) {
        return even;
      }
    }
    return fewest;
  }

  private List<List<Prompt>> lines(float room) {
    var lines = new ArrayList<List<Prompt>>();
    for (int end = entries.size(); end > 0; ) {
      int first = end - 1;
      while (first > 0 && width(entries.subList(first - 1, end)) < room) {
        first--;
      }
      lines.add(entries.subList(first, end));
      end = first;
    }
    return lines;
  }

  private static float width(List<Prompt> line) {
    float width = -GAP;
    for (Prompt prompt : line) {
      width += GAP + prompt.width();
    }
    return width;
  }
}

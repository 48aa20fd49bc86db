package hotplate.codebread.rules.screen;

import hotplate.api.ui.Item;
import hotplate.api.ui.ItemList;
import hotplate.api.words.Text;
import hotplate.api.words.Words;
import hotplate.codebread.rules.catalog.ShiftContent;
import java.util.List;

/** A line of the shift select, the pause screen or the results. */
public sealed interface Row {
  /** The name of the list that holds the rows. */
  String LIST = "rows";

  /** The id of the canvas hit area that stands for the row at an index. */
  static String hitArea(int index) {
    return LIST + "#" + index;
  }

  /** Rows as the platform's widget. Its input does not depend on the words. */
  static ItemList list(List<Row> rows, Words words) {
    return ItemList.of(LIST, rows.stream().map(row -> row.item(words)).toList());
  }

  Item item(Words words);

  /** Does what its label says. */
  record Button(Choice choice) implements Row {
    @Override
    public Item item(Words words) {
      return Item.button("button", words.tr(choice.label));
    }
  }

  /** How many computer crewmates come along. Left, right and {@code use} change it. */
  record Crewmates(int count, int most) implements Row {
    @Override
    public Item item(Words words) {
      return Item.of(
              "crewmates", words.tr("Computer crewmates"), new Item.Choice(Integer.toString(count)))
          .enabledIf(most > 0);
    }
  }

  /**
   * A shift, or a ship with the default shift.
   *
   * @param pack the name of the pack that brings it, or empty for the game's own
   */
  record Playable(ShiftContent shiftContent, Tab tab, String pack, Best best) implements Row {
    /** A crewmate would do a tutorial's lessons before the players could. */
    public static boolean takesCrewmates(ShiftContent content) {
      return content.shift().lessons().isEmpty();
    }

    @Override
    public Item item(Words words) {
      String name = tab == Tab.FREE_PLAY ? shiftContent.ship().name() : shiftContent.shift().name();
      return Item.of("shift", words.tr(name), new Item.Stars(best.stars(), 3)).withDetail(pack);
    }
  }

  /** What a button can do. */
  enum Choice {
    RESUME(Text.mark("Resume")),
    NEXT(Text.mark("Next shift")),
    RESTART(Text.mark("Restart shift")),
    SELECT(Text.mark("Choose a shift")),
    LEAVE(Text.mark("Leave Code Bread"));

    private final String label;

    Choice(String label) {
      this.label = label;
    }
  }
}

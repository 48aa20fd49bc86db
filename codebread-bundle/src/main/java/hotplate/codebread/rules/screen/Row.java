package hotplate.codebread.rules.screen;

import hotplate.api.ui.Item;
import hotplate.api.ui.ItemList;
import hotplate.api.words.Text;
import hotplate.api.words.Words;
import hotplate.codebread.rules.catalog.Shift;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.voyage.VoyageCommand;
import hotplate.codebread.rules.voyage.catalog.VoyagePlan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line of the shift select, the pause screen or the results. */
public sealed interface Row {
  /** The name of the list that holds the rows. */
  String LIST = "rows";

  /** The id of a hit area that stands for {@code back}. */
  String DONE = "done";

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
   * @param trip none but for a voyage
   */
  record Playable(ShiftContent shiftContent, Tab tab, String pack, Best best, @Nullable Trip trip)
      implements Row {
    /** A crewmate would do a tutorial's lessons, unless one of them is to give it orders. */
    public static boolean takesCrewmates(ShiftContent content) {
      List<Shift.Lesson> lessons = content.shift().lessons();
      return lessons.isEmpty()
          || lessons.stream().anyMatch(lesson -> lesson.until().equals(Event.Kind.DUTY_SET.key()));
    }

    @Override
    public Item item(Words words) {
      if (trip != null) {
        boolean open = trip.lock().equals(Text.EMPTY);
        boolean daily = !trip.date().isEmpty();
        String name = daily ? words.tr("Daily voyage") : words.tr(shiftContent.shift().name());
        String value = open ? trip.flown() + " / " + trip.plan().legs() : words.tr("Locked");
        String detail =
            !open
                ? words.tr(trip.lock())
                : daily ? trip.date() : words.tr(shiftContent.ship().name());
        return Item.of("voyage", name, new Item.Button(value)).withDetail(detail).enabledIf(open);
      }
      String name = tab == Tab.FREE_PLAY ? shiftContent.ship().name() : shiftContent.shift().name();
      return Item.of("shift", words.tr(name), new Item.Stars(best.stars(), 3)).withDetail(pack);
    }
  }

  /**
   * What the shift select shows of a voyage.
   *
   * @param date the day of a daily voyage, or empty
   * @param flown the most legs that this machine's players have flown of it
   * @param lock what would unlock it; empty if it is open
   */
  record Trip(VoyagePlan plan, String date, int flown, Text lock) {}

  /** Something to decide between a voyage's legs. Its screen draws it, and gives it its words. */
  record Decision(VoyageCommand command, int price, boolean allowed) implements Row {
    @Override
    public Item item(Words words) {
      return Item.button("decision", "").enabledIf(allowed);
    }
  }

  /** What a button can do. */
  enum Choice {
    RESUME(Text.mark("Resume")),
    NEXT(Text.mark("Next shift")),
    RESTART(Text.mark("Restart shift")),
    SELECT(Text.mark("Choose a shift")),
    NEW_VOYAGE(Text.mark("New voyage")),
    SAME_VOYAGE(Text.mark("The same chart again")),
    VOYAGES(Text.mark("Choose a voyage")),
    LEAVE(Text.mark("Leave Code Bread"));

    private final String label;

    Choice(String label) {
      this.label = label;
    }
  }
}

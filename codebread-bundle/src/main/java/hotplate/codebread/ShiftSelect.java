package hotplate.codebread;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.GameContext;
import hotplate.codebread.content.Selection;
import hotplate.codebread.content.Source;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.ScreenState;
import hotplate.codebread.rules.screen.Tab;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the shift select lists on each of its tabs. */
final class ShiftSelect {
  /** Where the entries start, below the choice of crewmates. */
  static final int FIRST_ENTRY = 1;

  private final GameContext context;
  private final ContentSource source;
  private final ScreenState screens;
  private final Records records;
  private @Nullable Map<Selection, ShiftContent> listed;

  ShiftSelect(GameContext context, ContentSource source, ScreenState screens, Records records) {
    this.context = context;
    this.source = source;
    this.screens = screens;
    this.records = records;
  }

  void contentChanged() {
    listed = null;
  }

  /**
   * The count of crewmates, each entry of the open tab with its pack and best score, and a way out.
   */
  List<Row> rows() {
    var rows = new ArrayList<Row>();
    rows.add(new Row.Crewmates(screens.crewmates(), screens.seatsForCrewmates()));
    for (Selection selection : on(screens.tab)) {
      ShiftContent content = requireNonNull(listed().get(selection));
      String pack = packOf(selection);
      boolean own = pack.equals(Source.BASE) || pack.equals(Source.LOOSE);
      rows.add(
          new Row.Playable(
              content,
              screens.tab,
              own ? "" : context.content().packName(pack),
              records.of(content)));
    }
    rows.add(new Row.Button(Row.Choice.LEAVE));
    return rows;
  }

  /** What a row of the open tab starts. */
  Selection at(int row) {
    return on(screens.tab).get(row - FIRST_ENTRY);
  }

  /** The shift that follows one in its own pack. Free play has no order, and so no next. */
  Optional<Selection> after(Selection played) {
    List<Selection> shifts = on(Tab.SHIFTS);
    int place = shifts.indexOf(played);
    return place < 0 || place + 1 == shifts.size()
        ? Optional.empty()
        : Optional.of(shifts.get(place + 1)).filter(next -> packOf(next).equals(packOf(played)));
  }

  /** Comes up with the cursor on what was played last, if that is listed. */
  void showAt(Selection played) {
    screens.tab = tabOf(played);
    screens.show(Screen.SELECT, FIRST_ENTRY + Math.max(0, on(screens.tab).indexOf(played)));
  }

  private List<Selection> on(Tab tab) {
    return listed().keySet().stream().filter(selection -> tabOf(selection) == tab).toList();
  }

  private Tab tabOf(Selection selection) {
    return selection.shift().equals(Selection.DEFAULT_SHIFT) ? Tab.FREE_PLAY : Tab.SHIFTS;
  }

  private Map<Selection, ShiftContent> listed() {
    if (listed == null) {
      listed = source.listed();
    }
    return listed;
  }

  private static String packOf(Selection selection) {
    String id = selection.ship().isEmpty() ? selection.shift() : selection.ship();
    return id.substring(0, id.indexOf(':'));
  }
}

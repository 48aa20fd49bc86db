package hotplate.codebread.rules.screen;

import hotplate.api.ui.Focus;
import hotplate.api.ui.ItemList;
import hotplate.api.words.Words;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.voyage.Voyage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the view is shown.
 *
 * @param shiftState the shift; none in the shift select
 * @param voyage the voyage that the shift is a leg of, if any
 * @param rows the screen's list, which may be longer than fits; empty during play
 * @param focus the cursor in that list; all players share it
 * @param tab the shift select's open page
 * @param players people who have joined
 * @param best the record for this shift as it stood when the shift began
 * @param scored whether this machine counts the shift toward that record
 * @param flow whether the debug picture of the air's cells and flow is on
 * @param ticks since the game began, on any screen
 * @param screenTick the tick at which this screen came up
 * @param events what happened in the last tick, on any screen
 */
public record ViewModel(
    Screen screen,
    @Nullable ShiftState shiftState,
    @Nullable Voyage voyage,
    List<Row> rows,
    Focus focus,
    Tab tab,
    int players,
    Best best,
    boolean scored,
    boolean flow,
    long ticks,
    long screenTick,
    List<Event> events,
    Audience audience) {
  /** The row that is marked. */
  public int cursor() {
    return focus.index();
  }

  /** The rows as the platform's widget. */
  public ItemList list(Words words) {
    return Row.list(rows, words);
  }
}

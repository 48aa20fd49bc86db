package hotplate.codebread.rules.screen;

import hotplate.api.ui.Focus;
import hotplate.api.ui.ItemList;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.ShiftState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the view is shown.
 *
 * @param shiftState the shift; none in the shift select
 * @param rows the screen's list, which may be longer than fits; empty during play
 * @param cursor the row that is marked; all players share it
 * @param players people who have joined
 * @param best the record for this shift as it stood when the shift began
 * @param scored whether this machine counts the shift toward that record
 * @param flow whether the debug picture of the air's cells and flow is on
 * @param ticks since the game began, on any screen
 * @param screenTick the tick at which this screen came up
 * @param events what happened in the last tick, on any screen
 * @param list the rows as the platform's widget, with its {@code focus}
 */
public record ViewModel(
    Screen screen,
    @Nullable ShiftState shiftState,
    List<Row> rows,
    int cursor,
    int players,
    Best best,
    boolean scored,
    boolean flow,
    long ticks,
    long screenTick,
    List<Event> events,
    ItemList list,
    Focus focus,
    Audience audience) {}

package hotplate.codebread.rules.screen;

import hotplate.api.input.Controls;
import hotplate.api.ui.Focus;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The current screen, and all else that lasts from shift to shift. All of it follows from the
 * launch and the input.
 */
public final class ScreenState {
  public Screen screen = Screen.SELECT;
  public Focus focus = new Focus();
  public Tab tab = Tab.SHIFTS;
  public long seed;

  /** How many shifts have been started, so that a restart brings other orders. */
  public int starts;

  public int players;
  public int crewmates;
  public boolean flow;
  public long ticks;

  /** The tick at which this screen came up. */
  public long screenTick;

  /** The most legs that the players have flown of each voyage, since the launch. */
  public SortedMap<String, Integer> flown = new TreeMap<>();

  /** Brings up a screen, with the cursor on a row. */
  public void show(Screen next, int row) {
    screen = next;
    screenTick = ticks;
    focus = new Focus();
    focus.moveTo(row);
  }

  /** Ticks since this screen came up. */
  public long age() {
    return ticks - screenTick;
  }

  /** As many of the crewmates that were asked for as have a seat. */
  public int crewmates() {
    return Math.min(crewmates, seatsForCrewmates());
  }

  public int seatsForCrewmates() {
    return Controls.MAX_PLAYERS - players;
  }
}

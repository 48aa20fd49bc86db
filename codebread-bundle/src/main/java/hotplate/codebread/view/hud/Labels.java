package hotplate.codebread.view.hud;

import static hotplate.codebread.view.models.Palette.crew;

import hotplate.api.scene.View;
import hotplate.api.ui.Box;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.view.world.AnimationState;
import java.util.List;

/** All that floats over things in one view, the most pressing on top. */
public final class Labels {
  private final HudPainter hud;
  private final ShiftState state;
  private final Anchor anchor;

  /**
   * Labels stay within {@code clear}, and out from under the {@code covers}; both are on the view's
   * own canvas.
   */
  public Labels(HudPainter hud, View view, ShiftState state, Box clear, List<Box> covers) {
    this.hud = hud;
    this.state = state;
    this.anchor = new Anchor(hud, view, clear, covers);
  }

  /** Draws them for the people who share the view; an onlooker's has none. */
  public void draw(List<Person> viewers, AnimationState memory) {
    new RoomSigns(hud, state, anchor).draw(viewers);
    new ThingSigns(hud, state, anchor).draw(memory);
    var crew = new CrewSigns(hud, state, anchor);
    crew.draw(viewers, memory);
    new Pointers(hud, state, anchor).draw(viewers);
    crew.offers(viewers);
  }
}

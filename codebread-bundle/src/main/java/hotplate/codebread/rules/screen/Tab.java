package hotplate.codebread.rules.screen;

import hotplate.api.words.Text;
import java.util.List;

/** A page of the shift select. */
public enum Tab {
  SHIFTS(Text.mark("Shifts")),
  VOYAGES(Text.mark("Voyages")),
  FREE_PLAY(Text.mark("Free play"));

  private final String label;

  Tab(String label) {
    this.label = label;
  }

  public Text label() {
    return Text.of(label);
  }

  /** The id of its canvas hit area. */
  public String hitArea() {
    return "tab#" + name();
  }

  /** The tab so many places to the right, going round. */
  public Tab step(int places) {
    List<Tab> all = List.of(values());
    return all.get(Math.floorMod(all.indexOf(this) + places, all.size()));
  }
}

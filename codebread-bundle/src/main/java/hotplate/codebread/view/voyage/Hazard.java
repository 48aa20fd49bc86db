package hotplate.codebread.view.voyage;

import hotplate.api.words.Text;
import hotplate.codebread.rules.catalog.Shift;
import hotplate.codebread.rules.voyage.LegContent;
import hotplate.codebread.rules.voyage.catalog.Route;
import hotplate.codebread.rules.voyage.catalog.Sign;
import java.util.ArrayList;
import java.util.List;

/** Something that a route holds in store, as the chart shows it. */
record Hazard(Sign sign, Text text) {
  /** Those of a route, were it flown as a leg counted from 0. */
  static List<Hazard> of(Page page, Route route, int leg) {
    int crew = page.shift().world().crew.size();
    int meteors = LegContent.expected(page.voyage(), route, leg, crew, Shift.Incident.METEOR);
    int fires = LegContent.expected(page.voyage(), route, leg, crew, Shift.Incident.FIRE);
    var hazards = new ArrayList<Hazard>();
    if (meteors > 0) {
      hazards.add(
          new Hazard(Sign.METEOR, Text.plural("About {0} meteor", "About {0} meteors", meteors)));
    }
    if (fires > 0) {
      hazards.add(new Hazard(Sign.FIRE, Text.plural("About {0} fire", "About {0} fires", fires)));
    }
    if (!route.warning().isEmpty()) {
      hazards.add(new Hazard(route.sign(), Text.of(route.warning())));
    }
    return hazards;
  }
}

package hotplate.codebread;

import static hotplate.codebread.rules.voyage.VoyageCommand.Plain.CONTINUE;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.input.Action;
import hotplate.api.words.Words;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.voyage.VoyageCommand;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.rules.voyage.catalog.Encounter;
import hotplate.codebread.rules.voyage.catalog.VoyageContent;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.WordsContract;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Each of a voyage's screens is translated, holds its words, and can be pointed at. */
class VoyageScreensTest {
  @Test
  void everyScreenHoldsEveryUpgradeRouteAndEventInALongLanguage() {
    try (Trip trip = Trip.launched(Packs.base(), Map.of("mode", "voyage"), 1)) {
      trip.play.context.withLanguage(Words.PSEUDO_LANGUAGE);
      VoyageContent content = trip.voyage().content();
      VoyageState state = trip.state();
      for (String route : content.routes().keySet()) {
        state
            .chart
            .get(0)
            .set(0, new VoyageState.Waypoint(route, "codebread:critic", List.of(0, 1)));
        check(trip);
      }
      trip.choose(VoyageCommand.Plain.MOVE_FURNITURE);
      check(trip);
      trip.play.tap(0, Action.BACK);
      trip.depart();
      trip.play.idle(0.1);
      WordsContract.assertReadable(trip.play.game);
      trip.endLeg(100);
      check(trip);
      for (Encounter encounter : content.encounters().values()) {
        state.chart.get(0).set(0, new VoyageState.Waypoint("", encounter.id(), List.of(0, 1)));
        state.stage = VoyageState.Stage.EVENT;
        check(trip);
        state.stage = VoyageState.Stage.EVENT_RESULT;
        state.event = encounter.id();
        for (int outcome = 0; outcome < 2 * encounter.answers().size(); outcome++) {
          state.answer = outcome / 2;
          state.lucky = outcome % 2 == 0;
          check(trip);
        }
      }
      trip.choose(CONTINUE);
      List<String> upgrades = List.copyOf(content.upgrades().keySet());
      for (int first = 0; first < upgrades.size(); first += 3) {
        state.offers = upgrades.subList(first, Math.min(upgrades.size(), first + 3));
        check(trip);
      }
      state.upgrades.addAll(upgrades.subList(0, 8));
      trip.play.tap(0, Actions.SELECT);
      check(trip);
      trip.choose(VoyageCommand.Plain.GIVE_UP);
      check(trip);
      trip.play.idle(1);
      trip.play.tap(0, Action.BACK);
      check(trip);
    }
  }

  private static void check(Trip trip) {
    WordsContract.assertReadable(trip.play.game);
    var small = new RecordingScene(640, 360);
    trip.play.game.describe(small, 1);
    var hits = new HashSet<String>();
    for (float y = 0; y < 360; y += 12) {
      for (float x = 0; x < 640; x += 60) {
        small.canvas().hit(x, y).ifPresent(hits::add);
      }
    }
    if (trip.play.screen() != Screen.DOCK || trip.state().stage != VoyageState.Stage.FURNITURE) {
      assertThat(hits).contains(Row.hitArea(trip.play.game.viewModel().cursor()));
    }
  }
}

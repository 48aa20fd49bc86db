package hotplate.codebread.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.scene.Camera;
import hotplate.codebread.Viewing;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.view.hud.Dashboard;
import hotplate.codebread.view.hud.TopBar;
import hotplate.testkit.Inputs;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.RecordingScene.RecordedView;
import hotplate.testkit.TestContext;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CameraTest {
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void playersShareOneViewUntilTheyPartAndAgainWhenTheyMeet(int players) {
    try (var game = Viewing.inStillAir("first-orders", players)) {
      game.pass(0.1f);
      assertThat(game.frame().views()).hasSize(1);
      var home = new Vector2f(game.person(0).x, game.person(0).y);

      sendNorth(game, 0);
      game.pass(0.7f);
      RecordingScene frame = game.frame();
      assertThat(frame.views()).hasSize(players);
      for (int seat = 0; seat < players; seat++) {
        Person person = game.person(seat);
        assertThat(frame.views())
            .anyMatch(
                view -> {
                  Vector2f place = onScreen(view, person);
                  return shows(view, place)
                      && place.y > TopBar.HEIGHT + 50
                      && place.y < 720 - Dashboard.HEIGHT - 50;
                });
      }

      game.person(0).place(home.x, home.y);
      game.pass(0.7f);
      assertThat(game.frame().views()).hasSize(1);
    }
  }

  @Test
  void nobodyJumpsOrChangesSidesAsTheViewSplits() {
    try (var game = Viewing.inStillAir("first-orders", 2)) {
      game.pass(0.1f);
      // The first player goes to the right of the second, and so gets the right half.
      sendNorth(game, 0);
      game.person(1).place(game.person(0).x - 4, game.person(1).y);
      game.game().tick(Inputs.IDLE);
      List<Vector2f> before = places(game);
      for (int tick = 0; tick < 40; tick++) {
        game.game().tick(Inputs.IDLE);
        List<Vector2f> now = places(game);
        assertThat(now.get(0).distance(before.get(0))).isLessThan(20);
        assertThat(now.get(1).distance(before.get(1))).isLessThan(20);
        before = now;
      }
      assertThat(before.get(0).x).isGreaterThan(700);
      assertThat(before.get(1).x).isLessThan(580);
    }
  }

  @ParameterizedTest
  @CsvSource({"640, 360", "1280, 2200", "3400, 720"})
  void viewsTileAScreenOfAnyShapeAllThroughASplit(float width, float height) {
    try (var game = Viewing.inStillAir("first-orders", 4)) {
      game.pass(0.05f);
      sendNorth(game, 2);
      for (int step = 0; step < 10; step++) {
        game.pass(0.06f);
        var frame = new RecordingScene(width, height);
        game.game().describe(frame, 0.5f);
        assertThat(
                frame.views().stream()
                    .mapToDouble(view -> view.viewport().width() * view.viewport().height())
                    .sum())
            .isCloseTo(1, within(1e-4));
      }
    }
  }

  @Test
  void aGameRestoredInMidSplitShowsTheSameViews() {
    try (var game = Viewing.inStillAir("first-orders", 2)) {
      game.pass(0.1f);
      sendNorth(game, 1);
      game.pass(0.3f);
      List<Camera> cameras = cameras(game);
      assertThat(game.frame().views().get(0).viewport().width()).isStrictlyBetween(0.55f, 0.95f);
      game.reopen();
      assertThat(cameras(game)).isEqualTo(cameras);
    }
  }

  @Test
  void reducedMotionKeepsTheCameraStillInAnExplosion() {
    try (var usual = Viewing.inStillAir("drill", 1);
        var calm = Viewing.inStillAir("drill", 1, TestContext::withReducedMotion)) {
      usual.pass(3.1f);
      calm.pass(3.1f);
      assertThat(calm.shiftState().world().breaches.get(0).stage).isEqualTo(Breach.Phase.OPEN);
      assertThat(moves(usual)).isGreaterThan(0.05f);
      assertThat(moves(calm)).isLessThan(0.005f);
    }
  }

  private static float moves(Viewing game) {
    Camera before = cameras(game).get(0);
    game.game().tick(Inputs.IDLE);
    return cameras(game).get(0).target().distance(before.target());
  }

  private static void sendNorth(Viewing game, int seat) {
    Spot far =
        game.shiftState().ship().rooms().stream()
            .filter(room -> room.airShare() > 0)
            .map(Room::middle)
            .min(Comparator.comparing(Spot::row))
            .orElseThrow();
    game.person(seat).place(far.x(), far.y());
  }

  private static List<Camera> cameras(Viewing game) {
    return game.frame().views().stream().map(RecordedView::camera).toList();
  }

  /** Where the two are, given that the first is on the right. */
  private static List<Vector2f> places(Viewing game) {
    List<RecordedView> views = game.frame().views();
    return List.of(
        onScreen(views.get(views.size() - 1), game.person(0)),
        onScreen(views.get(0), game.person(1)));
  }

  private static Vector2f onScreen(RecordedView view, Person person) {
    var point = new Vector2f();
    view.project(person.x, 0.5f, person.y, point);
    return point.add(view.viewport().x() * 1280, view.viewport().y() * 720);
  }

  private static boolean shows(RecordedView view, Vector2f place) {
    float x = (place.x / 1280 - view.viewport().x()) / view.viewport().width();
    float y = (place.y / 720 - view.viewport().y()) / view.viewport().height();
    return x > 0.15f && x < 0.85f && y > 0.15f && y < 0.85f;
  }
}

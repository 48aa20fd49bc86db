package hotplate.codebread.view;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.input.Action;
import hotplate.codebread.Viewing;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Prop;
import hotplate.testkit.Inputs;
import hotplate.testkit.RecordingCanvas;
import hotplate.testkit.RecordingScene;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InterfaceTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void eachPlayerSeesTheirAirAndTheOrders(int players) {
    try (var game = new Viewing("drill", players, 4 - players)) {
      game.pass(2.2f);
      RecordingScene frame = game.frame();
      for (int seat = 0; seat < players; seat++) {
        assertThat(frame.canvas().texts())
            .contains(Math.round(game.person(seat).air.oxygen() * 100) + "%");
      }
      assertThat(frame.canvas().texts())
          .contains(game.shiftState().world().orders.get(0).recipe.name(), "4:58");
    }
  }

  @Test
  void promptShowsThePlayersOwnKey() {
    try (var game = new Viewing("first-orders", 2, 0)) {
      Prop fridge =
          game.shiftState().world().props.stream()
              .filter(prop -> prop.kindId().equals("codebread:fridge"))
              .findFirst()
              .orElseThrow();
      game.standBefore(1, fridge.x, fridge.y);
      String label = requireNonNull(game.person(1).offer).label().toString();
      assertThat(game.frame().texts()).containsSequence("ENTER", label).containsOnlyOnce(label);
    }
  }

  @Test
  void sharedMenuShowsBothCursors() {
    try (var game = new Viewing("first-orders", 2, 0)) {
      Door door =
          game.shiftState().world().doors.stream()
              .filter(each -> !each.way.eastWest())
              .findFirst()
              .orElseThrow();
      for (int seat = 0; seat < 2; seat++) {
        game.standBefore(seat, door.way.x() + seat - 0.5f, door.way.y());
        game.game().tick(Inputs.tap(seat, Action.USE));
      }
      game.game().tick(Inputs.tap(1, Action.DOWN));
      assertThat(game.frame().canvas().texts())
          .containsSubsequence(
              "Automatic", "1", "Locked open", "2", "Automatic", "1", "Locked open", "2");
    }
  }

  @Test
  void airlessRoomWarnsInWordsBeforeAnyoneFaints() {
    try (var game = new Viewing("first-orders", 2, 0)) {
      Spot vacuum =
          game.shiftState().ship().rooms().stream()
              .filter(room -> room.airShare() == 0)
              .findFirst()
              .orElseThrow()
              .middle();
      game.person(0).place(vacuum.x(), vacuum.y());
      game.pass(0.7f);
      List<RecordingScene.RecordedView> views = game.frame().views();
      assertThat(game.person(0).fainted).isFalse();
      assertThat(game.frame().texts()).anyMatch(text -> text.contains("No air!"));
      assertThat(views.get(0).vignette().alpha()).isPositive();
      assertThat(views.get(1).vignette().alpha()).isZero();

      game.pass(6);
      assertThat(game.frame().views().get(1).canvas().texts()).contains("Help!");
    }
  }

  @Test
  void lessonNamesEachPlayersKeys() {
    try (var game = new Viewing("tutorial", 2, 0)) {
      assertThat(String.join(" ", game.frame().texts())).contains("[W / UP]").doesNotContain("{");
    }
  }

  @Test
  void alarmsNameTheirRooms() {
    try (var game = new Viewing("drill", 1, 0)) {
      game.pass(1);
      assertThat(game.frame().texts()).anyMatch(text -> text.startsWith("Meteor in"));
      game.pass(3);
      String holed =
          game.shiftState()
              .ship()
              .rooms()
              .get(game.shiftState().world().breaches.get(0).room)
              .name();
      assertThat(game.frame().texts())
          .anyMatch(
              text -> text.contains("Fire: Bridge") && text.contains("Hull breach: " + holed));
    }
  }

  @Test
  void withQuarterViewsAlarmsStayOnTheDivider() {
    try (var game = Viewing.inStillAir("drill", 4)) {
      game.person(0).place(game.person(0).x, game.person(0).y - 16);
      game.pass(3.2f);
      RecordingScene frame = game.frame();
      float divider = frame.views().get(2).viewport().y() * frame.canvas().height();
      assertThat(frame.canvas().marks(RecordingCanvas.Kind.TEXT))
          .filteredOn(mark -> mark.name().contains("Hull breach"))
          .singleElement()
          .matches(mark -> Math.abs(mark.box().y() + mark.box().height() / 2 - divider) < 4);
    }
  }

  @Test
  void aDoorToAVacuumSaysSoBeforeItOpens() {
    try (var game = new Viewing("first-orders", 1, 0)) {
      Door door =
          game.shiftState().world().doors.stream()
              .filter(each -> !each.way.eastWest())
              .filter(
                  each ->
                      game.shiftState().ship().rooms().get(each.way.roomBefore()).airShare() == 0)
              .findFirst()
              .orElseThrow();
      assertThat(game.frame().texts()).noneMatch(text -> text.contains("No air beyond"));
      game.standBefore(0, door.way.x(), door.way.y() + 2);
      assertThat(door.opens).isFalse();
      assertThat(game.frame().texts()).anyMatch(text -> text.contains("No air beyond"));
    }
  }

  @Test
  void theFlowViewHasALegend() {
    try (var game = new Viewing("first-orders", 1, 0)) {
      assertThat(game.frame().texts()).doesNotContain("Stops air");
      game.game().tick(Inputs.tap(Actions.FLOW));
      assertThat(game.frame().texts()).contains("Stops air", "Wind: longer is faster");
    }
  }

  @ParameterizedTest
  @CsvSource({"1280, 720", "640, 360", "1280, 2200"})
  void everyScreenKeepsItsMarkedRowInReach(float width, float height) {
    try (var game = new Viewing("", 4, 0)) {
      assertReachable(game, Screen.SELECT, width, height);
      game.game().tick(Inputs.tap(Action.DOWN));
      game.game().tick(Inputs.tap(Action.USE));
      game.game().describe(new RecordingScene(width, height), 1);
      game.game().tick(Inputs.tap(Actions.PAUSE));
      assertReachable(game, Screen.PAUSE, width, height);
      game.game().tick(Inputs.tap(Action.USE));
      game.shiftState().world().tick += game.shiftState().ticksLeft() - 1;
      game.pass(0.1f);
      assertReachable(game, Screen.RESULTS, width, height);
    }
  }

  private static void assertReachable(Viewing game, Screen screen, float width, float height) {
    assertThat(game.viewModel().screen()).isEqualTo(screen);
    var frame = new RecordingScene(width, height);
    game.game().describe(frame, 1);
    Set<String> hits = new HashSet<>();
    for (float y = 0; y < height; y += 20) {
      for (float x = 0; x < width; x += 80) {
        frame.canvas().hit(x, y).ifPresent(hits::add);
      }
    }
    assertThat(hits).contains(Row.hitArea(game.viewModel().cursor()));
  }
}

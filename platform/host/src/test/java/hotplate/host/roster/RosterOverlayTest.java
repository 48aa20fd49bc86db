package hotplate.host.roster;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.online.Participant;
import hotplate.api.online.Participant.Link;
import hotplate.api.online.Status;
import hotplate.api.words.Words;
import hotplate.testkit.FolderContent;
import hotplate.testkit.RecordingCanvas;
import hotplate.testkit.RecordingCanvas.Kind;
import hotplate.testkit.TestContext;
import hotplate.testkit.WordsContract;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RosterOverlayTest {
  private static final Participant HOST =
      new Participant(0, "Hal", List.of(0, 1), 0, Link.GOOD, true);
  private static final Participant ANN =
      new Participant(1, "Ann", List.of(2), 48, Link.GOOD, false);

  private final RosterOverlay roster = new RosterOverlay(Words.ENGLISH);

  @Test
  void isTranslatedAndFitsWhenStretched() {
    Words words =
        new TestContext(Launch.of("game", Map.of()), new FolderContent())
            .withLanguage(Words.PSEUDO_LANGUAGE)
            .words();
    var stretched = new RosterOverlay(words);
    List<Participant> all =
        List.of(HOST, ANN, watcher(2, "Bo", Link.GOOD), watcher(3, "Bo", Link.JOINING));
    var canvas = new RecordingCanvas(1280, 720);

    stretched.mark(ANN, 0.5f, 0.5f);
    stretched.draw(
        canvas, new Status.InSession(true, "", "", all, List.of(ANN, ANN)), "F1", "G", 0);

    WordsContract.assertReadable(canvas, "Hal|Ann|Bo|\\d ms");
  }

  @Test
  void listsNamesSeatsAndPings() {
    assertThat(draw(session(HOST, ANN, watcher(2, "Bo", Link.GOOD)), 0).texts())
        .containsSequence("Hal", "P1 P2", "host", "Ann", "P3", "48 ms", "Bo", "watching", "310 ms");
  }

  @Test
  void aBadOrJoiningLinkHasAShapeOfItsOwn() {
    RecordingCanvas good = draw(session(HOST, watcher(2, "Bo", Link.GOOD)), 0);
    assertThat(good.marks(Kind.POLYGON)).isEmpty();
    assertThat(good.marks(Kind.RING)).isEmpty();
    assertThat(draw(session(HOST, watcher(2, "Bo", Link.BAD)), 0).marks(Kind.POLYGON)).hasSize(1);
    RecordingCanvas joining = draw(session(HOST, watcher(2, "Bo", Link.JOINING)), 0);
    assertThat(joining.marks(Kind.RING)).hasSize(1);
    assertThat(joining.texts()).contains("joining").doesNotContain("watching");
  }

  @Test
  void aMarkerFlashesAndRingsThePointerForAFewSeconds() {
    Status status = session(HOST, ANN);
    roster.mark(ANN, 0.9f, 0.9f);
    roster.mark(ANN, 0.25f, 0.5f);
    RecordingCanvas canvas = draw(status, 1);
    assertThat(String.join("", canvas.texts())).containsOnlyOnce("Ann: over here!");
    assertThat(canvas.marks(Kind.RING))
        .isNotEmpty()
        .allMatch(ring -> ring.box().contains(320, 360) && ring.box().width() < 60);
    draw(status, 1);
    RecordingCanvas later = draw(status, 1);
    assertThat(later.marks(Kind.RING)).isEmpty();
    assertThat(later.texts()).doesNotContain("Ann: over here!");
  }

  @ParameterizedTest
  @CsvSource({"-1, -1", "NaN, 0.5", "0.5, 1e30"})
  void aMarkerWithNoPlaceOnlyFlashes(float x, float y) {
    roster.mark(ANN, x, y);
    RecordingCanvas canvas = draw(session(HOST, ANN), 0);
    assertThat(canvas.texts()).contains("Ann: over here!");
    assertThat(canvas.marks(Kind.RING)).isEmpty();
  }

  @Test
  void theHintNamesBothKeysForTheFirstSecondsInTheSession() {
    IntStream.range(0, 20).forEach(second -> draw(new Status.Joining("Connecting", -1), 1));
    assertThat(draw(session(HOST), 60).texts()).contains("[F2] Online menu", "[G] Over here");
    IntStream.range(0, 10).forEach(second -> draw(session(HOST), 1));
    assertThat(draw(session(HOST), 0).texts()).containsExactly("Hal", "P1 P2", "host");
  }

  @Test
  void showsTroubleAndWhoAsksToJoin() {
    var one = new Status.InSession(true, "", "The router refused.", List.of(HOST), List.of(ANN));
    assertThat(String.join("", draw(one, 0).texts()))
        .contains("Ann asks to join: F2", "The router refused.");
    var three = new Status.InSession(true, "", "", List.of(HOST), List.of(ANN, ANN, ANN));
    assertThat(String.join("", draw(three, 0).texts())).contains("Ann and 2 more ask to join: F2");
  }

  @Test
  void joiningShowsItsStepAndOtherStatesShowNothing() {
    assertThat(draw(new Status.Joining("Fetching Winter", 0.4f), 0).texts())
        .containsExactly("Fetching Winter", "40%");
    assertThat(draw(new Status.Joining("Connecting", -1), 0).texts()).containsExactly("Connecting");
    assertThat(draw(new Status.Offline("The host left."), 0).marks(Kind.PANEL)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1280, 720", "640, 360"})
  void aFullSessionOfLongNamesStaysAtTheRightEdgeBetweenTheCorners(float width, float height) {
    String name = "W\n\u001b".repeat(100_000);
    List<Participant> crowd =
        IntStream.range(0, 12).mapToObj(id -> watcher(id, name, Link.BAD)).toList();
    crowd.forEach(who -> roster.mark(who, -1, -1));
    var canvas = new RecordingCanvas(width, height);
    roster.draw(canvas, new Status.InSession(true, "", "Slow.", crowd, crowd), "F2", "G", 0);
    assertThat(canvas.texts())
        .anyMatch(text -> text.endsWith("… and 11 more ask to join: F2"))
        .contains("Slow.", "watching")
        .noneMatch(text -> text.chars().anyMatch(Character::isISOControl));
    assertThat(canvas.texts().contains("and 9 more")).isEqualTo(height < 720);
    for (Kind kind : List.of(Kind.TEXT, Kind.PANEL)) {
      assertThat(canvas.marks(kind))
          .extracting(RecordingCanvas.Mark::box)
          .allMatch(box -> box.x() > width - 370 && box.x() + box.width() <= width)
          .allMatch(box -> box.y() >= 100 && box.y() + box.height() <= 0.72 * height);
    }
  }

  private RecordingCanvas draw(Status status, double elapsedSeconds) {
    var canvas = new RecordingCanvas(1280, 720);
    roster.draw(canvas, status, "F2", "G", elapsedSeconds);
    return canvas;
  }

  private static Participant watcher(int id, String name, Link link) {
    return new Participant(id, name, List.of(), 310, link, false);
  }

  private static Status session(Participant... participants) {
    return new Status.InSession(true, "", "", List.of(participants), List.of());
  }
}

package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.StateCodec;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.ui.Box;
import hotplate.api.ui.Dialog;
import hotplate.api.ui.Focus;
import hotplate.api.ui.Item;
import hotplate.api.ui.ItemList;
import hotplate.api.ui.Painter;
import hotplate.api.ui.Response;
import hotplate.api.ui.Theme;
import hotplate.testkit.RecordingCanvas.Kind;
import hotplate.testkit.RecordingCanvas.Mark;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The widgets of the API, tried on the recording canvas. */
class WidgetsTest {
  private static final Box BOX = new Box(100, 100, 600, 400);
  private static final ItemList FORM =
      ItemList.of(
          "form",
          List.of(
              Item.heading("Picture"),
              Item.of("vsync", "Vsync", new Item.Toggle(false)),
              Item.of("quality", "Quality", new Item.Choice("High")),
              Item.heading("Sound"),
              Item.of("volume", "Volume", new Item.Slider(0.5f, "50%")),
              Item.button("locked", "Locked").enabledIf(false)));

  private Focus focus = new Focus();

  @Test
  void keysSkipHeadingsAndWrapRound() {
    assertThat(
            Stream.of(Action.DOWN, Action.DOWN, Action.DOWN, Action.DOWN, Action.UP)
                .map(a -> tap(FORM, a).id()))
        .containsExactly("quality", "volume", "locked", "vsync", "locked");
    assertThat(tap(FORM, Action.USE).kind()).isEqualTo(Response.Kind.REFUSED);
    assertThat(tap(FORM, Action.BACK).kind()).isEqualTo(Response.Kind.BACK);
  }

  @Test
  void leftAndRightWorkTheControls() {
    assertThat(tap(FORM, Action.LEFT)).isEqualTo(Response.NONE);
    assertThat(tap(FORM, Action.RIGHT).chose("vsync")).isTrue();
    tap(FORM, Action.DOWN);
    assertThat(tap(FORM, Action.LEFT))
        .isEqualTo(new Response(Response.Kind.STEPPED, "quality", -1));
  }

  @Test
  void aHeldKeyRepeatsAfterAPauseAndStopsAtTheEndThroughAnySnapshot() {
    ItemList list = numbers(8, 1);
    StateCodec codec = new StateCodec();
    tap(list, Action.DOWN);
    for (int tick = 0; tick < 100; tick++) {
      focus = codec.read(codec.write(focus), Focus.class);
      apply(list, Inputs.hold(0, Action.DOWN));
      if (tick == 15) {
        assertThat(focus.index()).isEqualTo(1);
      }
    }
    assertThat(focus.index()).isEqualTo(7);
  }

  @Test
  void aGridReachesItsShortLastRow() {
    ItemList grid = numbers(7, 3);
    assertThat(
            Stream.of(Action.RIGHT, Action.DOWN, Action.DOWN, Action.DOWN, Action.LEFT)
                .map(a -> tap(grid, a).id()))
        .containsExactly("1", "4", "6", "0", "6");
  }

  @Test
  void theFocusIsAlwaysInSightAndALongListDrawsOnlyWhatShows() {
    ItemList list = numbers(200, 1);
    for (int i = 0; i < 200; i++) {
      RecordingCanvas canvas = draw(list);
      assertThat(text(canvas, "Item " + i).box().y()).isBetween(BOX.y(), BOX.bottom() - 20);
      assertThat(canvas.texts()).hasSizeLessThan(11);
      tap(list, Action.DOWN);
    }
  }

  @Test
  void hoveringMovesTheFocusWithoutScrollingAndTheWheelScrolls() {
    ItemList list = numbers(50, 1);
    List<String> before = draw(list).texts();
    assertThat(point(list, 300, 480, false).id()).isEqualTo("7");
    assertThat(draw(list).texts()).isEqualTo(before);
    list.update(focus, PlayerInput.NONE, new Pointer(0, 0, 1, "", false, Set.of(), Set.of(), -20));
    assertThat(draw(list).texts()).contains("Item 20").doesNotContain("Item 0");
    point(list, BOX.right() - 3, BOX.bottom() - 1, true);
    assertThat(draw(list).texts()).contains("Item 49");
  }

  @Test
  void theMouseWorksEveryControl() {
    RecordingCanvas canvas = draw(FORM);
    assertThat(point(FORM, 200, text(canvas, "Vsync").box().y(), true).chose("vsync")).isTrue();
    RecordingCanvas.Box value = text(canvas, "High").box();
    assertThat(point(FORM, value.x() - 50, value.y(), true).amount()).isEqualTo(-1);
    RecordingCanvas.Box share = text(canvas, "50%").box();
    assertThat(point(FORM, share.x(), share.y(), false).kind()).isEqualTo(Response.Kind.MOVED);
    assertThat(point(FORM, share.x(), share.y(), true))
        .isEqualTo(new Response(Response.Kind.SLID, "volume", 1));
  }

  @Test
  void anEmptyOrShrunkenListIsHarmless() {
    focus.moveTo(40);
    assertThat(tap(numbers(3, 1), Action.USE).chose("2")).isTrue();
    for (Action action : List.of(Action.DOWN, Action.LEFT, Action.USE)) {
      assertThat(tap(numbers(0, 1), action)).isEqualTo(Response.NONE);
    }
    assertThat(draw(numbers(0, 1)).texts()).isEmpty();
  }

  @Test
  void eachOtherPlayerHasABadgeOnTheirItem() {
    Focus third = new Focus();
    third.moveTo(2);
    RecordingCanvas canvas = new RecordingCanvas(1280, 720);
    new Painter(canvas, Theme.DEFAULT).list(numbers(4, 1), BOX, focus, Map.of(2, third));
    assertThat(canvas.hit(200, text(canvas, "3").box().y())).contains("numbers#2");
  }

  @Test
  void aDialogCoversWhatIsUnderItAndKeepsLongTextOnASmallScreen() {
    RecordingCanvas canvas = new RecordingCanvas(640, 360);
    Painter painter = new Painter(canvas, Theme.DEFAULT);
    painter.list(FORM, Box.of(canvas), focus);
    String text = "word ".repeat(90) + "x".repeat(200);
    Dialog dialog =
        new Dialog("Sure?", text, List.of(Item.button("no", "No"), Item.button("yes", "Yes")));
    painter.dialog(dialog, focus);
    assertThat(canvas.hit(5, 60)).contains("scrim");
    for (Mark mark : canvas.marks(Kind.TEXT)) {
      assertThat(mark.box().x() + mark.box().width()).isLessThanOrEqualTo(640);
      assertThat(mark.box().y()).isBetween(0f, 345f);
    }
    RecordingCanvas.Box yes = text(canvas, "Yes").box();
    Pointer click = Inputs.click(canvas.hit(yes.x(), yes.y()).orElseThrow()).pointer();
    assertThat(dialog.update(focus, PlayerInput.NONE, click).chose("yes")).isTrue();
  }

  @Test
  void starsDifferInShapeAndNotOnlyInColour() {
    RecordingCanvas canvas = new RecordingCanvas(1280, 720);
    new Painter(canvas, Theme.DEFAULT).stars(2, 3, 100, 100, 30);
    assertThat(canvas.marks(Kind.POLYGON)).hasSize(2);
    assertThat(canvas.marks(Kind.LINE)).hasSize(30);
  }

  private static ItemList numbers(int count, int columns) {
    return new ItemList(
        "numbers",
        IntStream.range(0, count).mapToObj(i -> Item.button("" + i, "Item " + i)).toList(),
        columns);
  }

  private static Mark text(RecordingCanvas canvas, String text) {
    return canvas.marks(Kind.TEXT).stream()
        .filter(mark -> mark.name().equals(text))
        .findFirst()
        .orElseThrow();
  }

  private RecordingCanvas draw(ItemList list) {
    RecordingCanvas canvas = new RecordingCanvas(1280, 720);
    new Painter(canvas, Theme.DEFAULT).list(list, BOX, focus);
    return canvas;
  }

  private Response tap(ItemList list, Action action) {
    return apply(list, Inputs.tap(action));
  }

  private Response apply(ItemList list, Input input) {
    return list.update(focus, input.player(0), input.pointer());
  }

  private Response point(ItemList list, float x, float y, boolean click) {
    Set<Pointer.Button> down = click ? Set.of(Pointer.Button.PRIMARY) : Set.of();
    String target = draw(list).hit(x, y).orElse("");
    return list.update(focus, PlayerInput.NONE, new Pointer(0, 0, 1, target, true, down, down, 0));
  }
}

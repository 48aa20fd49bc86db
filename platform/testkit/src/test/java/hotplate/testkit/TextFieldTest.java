package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.StateCodec;
import hotplate.api.input.Action;
import hotplate.api.input.EditKey;
import hotplate.api.input.Prompts;
import hotplate.api.ui.Painter;
import hotplate.api.ui.TextField;
import hotplate.api.ui.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextFieldTest {
  private static String keys(EditKey... keys) {
    return Stream.of(keys)
        .map(key -> String.valueOf(key.character()))
        .collect(Collectors.joining());
  }

  @Test
  void editsAtTheCaretAndNeverSplitsACharacter() {
    var field = new TextField("one twe\u0301😀", 11);
    field.update(
        Inputs.type("\b" + keys(EditKey.LEFT, EditKey.DELETE) + "o" + keys(EditKey.HOME) + "😀!"));
    assertThat(field.text()).isEqualTo("😀!one two");
    field.update(Inputs.type(keys(EditKey.END) + "😀"));
    assertThat(field.text()).isEqualTo("😀!one two");
    field.update(Inputs.type(keys(EditKey.DELETE_WORD)));
    assertThat(field.text()).isEqualTo("😀!one ");
    assertThat(field.update(Inputs.type(keys(EditKey.SELECT_ALL) + "new\nlost")))
        .isEqualTo(TextField.Outcome.ACCEPTED);
    assertThat(field.text()).isEqualTo("new");
  }

  @Test
  void aGamepadTypesOnTheScreenThroughRestores() {
    var codec = new StateCodec();
    var field = new TextField("", 20);
    field.update(Inputs.type(keys(EditKey.SHOW_KEYBOARD)));
    var outcomes = new ArrayList<TextField.Outcome>();
    // Capitals, A, a space, and past the wide keys to the last key.
    for (Action action :
        List.of(
            Action.UP,
            Action.USE,
            Action.DOWN,
            Action.DOWN,
            Action.USE,
            Action.UP,
            Action.UP,
            Action.RIGHT,
            Action.USE,
            Action.RIGHT,
            Action.RIGHT,
            Action.USE)) {
      outcomes.add(field.update(Inputs.tap(action)));
      field = codec.read(codec.write(field), TextField.class);
    }
    assertThat(field.text()).isEqualTo("A ");
    assertThat(outcomes.indexOf(TextField.Outcome.ACCEPTED)).isEqualTo(11);
  }

  @Test
  void aCompositionShowsAtTheCaretWhichStaysInSight() {
    var carets = new ArrayList<Float>();
    var scene = new RecordingScene();
    var prompts =
        new Prompts() {
          @Override
          public String label(int player, Action action) {
            return "";
          }

          @Override
          public String composition() {
            return "にほ";
          }

          @Override
          public void showCaret(float x, float top, float height) {
            carets.add(x);
          }
        };
    new Painter(scene.canvas(), Theme.DEFAULT)
        .textDialog("Name", new TextField("w".repeat(99), 99), prompts);
    assertThat(scene.texts()).contains("w".repeat(99) + "にほ");
    assertThat(carets).singleElement().satisfies(x -> assertThat(x).isBetween(0.6f, 0.72f));
  }
}

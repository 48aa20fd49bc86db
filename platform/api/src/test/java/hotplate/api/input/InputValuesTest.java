package hotplate.api.input;

import static hotplate.api.input.Pointer.Button.MIDDLE;
import static hotplate.api.input.Pointer.Button.PRIMARY;
import static hotplate.api.input.Pointer.Button.SECONDARY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Set;
import org.junit.jupiter.api.Test;

class InputValuesTest {
  @Test
  void aPointersButtonsComeInOneOrderInEveryRun() {
    var buttons = Set.of(MIDDLE, PRIMARY, SECONDARY);
    var pointer = new Pointer(0, 0, 1, "", false, buttons, buttons, 0);

    assertThat(pointer.held()).containsExactly(PRIMARY, SECONDARY, MIDDLE);
    assertThat(pointer.pressed()).containsExactly(PRIMARY, SECONDARY, MIDDLE);
  }

  @Test
  void anIdIsDeclaredOnce() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Controls.standard(1, Action.USE))
        .withMessageContaining("'use'");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Controls.standard(1).withAxes(Axis.X, Axis.X))
        .withMessageContaining("'x'");
  }
}

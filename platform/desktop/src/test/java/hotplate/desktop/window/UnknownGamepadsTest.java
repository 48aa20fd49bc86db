package hotplate.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class UnknownGamepadsTest {
  private final UnknownGamepads pads = new UnknownGamepads();

  private void read(int first, int second) {
    pads.read(3, ByteBuffer.wrap(new byte[] {(byte) first, (byte) second}), slot -> "Pad " + slot);
  }

  @Test
  void oneIsNamedWhenItIsTriedAndAgainOnlyAfterItWasUnplugged() {
    read(1, 0);
    read(1, 0);
    assertThat(pads.take()).as("a button that is always down").isEmpty();
    read(1, 1);
    read(0, 1);
    assertThat(pads.take()).containsExactly("Pad 3");

    pads.read(3, null, slot -> "");
    read(0, 0);
    read(0, 1);
    assertThat(pads.take()).containsExactly("Pad 3");
  }
}

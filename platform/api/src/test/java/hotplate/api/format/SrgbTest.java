package hotplate.api.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class SrgbTest {
  @Test
  void followsTheStandardsCurveOnBothOfItsParts() {
    assertThat(Srgb.decode(10)).isCloseTo(0.003035f, within(1e-6f));
    assertThat(Srgb.decode(128)).isCloseTo(0.215861f, within(1e-6f));
    assertThat(Srgb.decode(0xabcdff)).isEqualTo(1);
  }

  @Test
  void everyValueComesBack() {
    for (int bits = 0; bits < 256; bits++) {
      assertThat(Srgb.encode(Srgb.decode(bits))).isEqualTo(bits);
    }
  }
}

package hotplate.api.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DeviceNamesTest {
  @Test
  void aDeviceIsKnownInAnyCaseAndWithAnyEnding() {
    assertThat(List.of("con", "AUX", "Nul.save.previous", "com1.png", "LPT³", "prn .txt"))
        .allMatch(DeviceNames::isDevice);
    assertThat(List.of("console", "my con", "com", "com10", "aux-1.save", ".con"))
        .noneMatch(DeviceNames::isDevice);
  }
}

package hotplate.host.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartMarkerTest {
  @TempDir Path folder;

  @Test
  void anUnfinishedStartIsNoticedOnceEvenByAProcessWithTheSameNumber() {
    new StartMarker(folder).set();

    assertThat(new StartMarker(folder).takeUnfinished()).isTrue();
    assertThat(new StartMarker(folder).takeUnfinished()).isFalse();
  }

  @Test
  void aFinishedStartLeavesNothing() {
    try (var marker = new StartMarker(folder)) {
      marker.set();
    }

    assertThat(folder).isEmptyDirectory();
  }
}

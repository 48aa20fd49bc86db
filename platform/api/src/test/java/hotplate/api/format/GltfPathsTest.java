package hotplate.api.format;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GltfPathsTest {
  @ParameterizedTest
  @CsvSource({
    "a.bin, models/a.bin",
    "../pictures/./a%20b+c.png, pictures/a b+c.png",
    "sub\\100%.png, models/sub/100%.png",
    "12:30.png, models/12:30.png"
  })
  void aRelativeUriNamesAFileOfThePack(String uri, String path) {
    assertThat(GltfPaths.resolve("models/ship.gltf", uri)).contains(path);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"/a", "\\a", "../../a", "%2e%2e/%2E%2E/a", "../../models/a", "C:a", "git+ssh:a"})
  void anyOtherIsOutside(String uri) {
    assertThat(GltfPaths.resolve("models/ship.gltf", uri)).isEmpty();
  }
}

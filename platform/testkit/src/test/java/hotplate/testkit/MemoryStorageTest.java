package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryStorageTest {
  @ParameterizedTest
  @ValueSource(strings = {"", "best scores", "winter:thaw", "../a", "a//b", "a/.b"})
  void aNameThatTheHostWouldRefuseFailsInATestToo(String name) {
    var storage = new MemoryStorage();
    storage.write("drafts/a-1_b.level", new byte[1]);

    assertThatIllegalArgumentException().isThrownBy(() -> storage.write(name, new byte[1]));
    assertThatIllegalArgumentException().isThrownBy(() -> storage.read(name));
    assertThat(storage.names("")).containsExactly("drafts/a-1_b.level");
  }
}

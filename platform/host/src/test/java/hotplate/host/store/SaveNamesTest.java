package hotplate.host.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SaveNamesTest {
  @Test
  void combiningMarksBelongToTheirLetter() {
    assertThat(List.of("किताब", "น้ำแข็ง", "scho\u0308n", "می\u200Cروم", "İ".repeat(64)))
        .allMatch(name -> SaveNames.isValid(name) && SaveNames.isValid(SaveNames.canonical(name)));
    assertThat(List.of("\u0308a", "a" + "\u0308".repeat(9), "a/b", "a.b", "a".repeat(65)))
        .noneMatch(SaveNames::isValid);
    assertThat(SaveNames.canonical("scho\u0308n")).isEqualTo(SaveNames.canonical("SCHÖN"));
  }

  /** The list of saves shows only files whose names are valid. */
  @Test
  void theFileOfEveryLetterHasAValidName() {
    assertThat(
            IntStream.rangeClosed(0, Character.MAX_VALUE)
                .filter(Character::isLetter)
                .mapToObj(Character::toString)
                .filter(name -> !SaveNames.isValid(SaveNames.canonical(name))))
        .isEmpty();
  }
}

package hotplate.kit.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.game.Launch;
import hotplate.api.problem.ProblemException;
import java.time.LocalDate;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DailyTest {
  @Test
  void readsTheDateIfThereIsOne() {
    assertThat(Daily.date(Launch.of("a", Map.of("date", " 2028-02-29"))))
        .hasValue(LocalDate.of(2028, 2, 29));
    assertThat(Daily.date(Launch.of("a", Map.of()))).isEmpty();
  }

  @Test
  void namesADayThatDoesNotExist() {
    assertThatThrownBy(() -> Daily.date(Launch.of("a", Map.of("date", "2027-02-29"))))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("'2027-02-29' is no date");
  }
}

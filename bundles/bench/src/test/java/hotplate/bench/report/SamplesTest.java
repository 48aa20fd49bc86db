package hotplate.bench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class SamplesTest {
  @Test
  void statisticsDoNotDependOnTheOrder() {
    Samples samples = Samples.of(List.of(9, 1, 30, 3, 2), each -> each);

    assertThat(samples.median()).isEqualTo(3);
    assertThat(samples.mean()).isEqualTo(9);
    assertThat(samples.percentile(0)).isEqualTo(1);
    assertThat(samples.percentile(100)).isEqualTo(30);
  }

  @Test
  void noSamplesAreRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> Samples.take(0, () -> 1));
  }
}

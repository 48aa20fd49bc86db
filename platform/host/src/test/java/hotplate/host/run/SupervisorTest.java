package hotplate.host.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SupervisorTest {
  private final Deque<Supervisor.State> verdicts = new ArrayDeque<>();
  private final List<String> failures = new ArrayList<>();
  private final Supervisor supervisor =
      new Supervisor(
          failure -> {
            failures.add(failure.getMessage());
            return verdicts.remove();
          });

  private static String fail(String message) {
    throw new StackOverflowError(message);
  }

  @Test
  void aCallIsTriedAgainAfterEachFailureThatIsMended() {
    verdicts.addAll(List.of(new Supervisor.Running(), new Supervisor.Running()));

    assertThat(supervisor.attempt(() -> failures.size() < 2 ? fail("again") : "done"))
        .contains("done");
    assertThat(supervisor.halt()).isEmpty();
  }

  static Stream<Supervisor.State> halts() {
    return Stream.of(new Supervisor.Waiting("why"), new Supervisor.Crashed("why"));
  }

  @ParameterizedTest
  @MethodSource("halts")
  void aHaltedGameIsNotCalledUntilItRunsAgain(Supervisor.State halt) {
    verdicts.add(halt);

    assertThat(supervisor.attempt(() -> fail("first"))).isEmpty();
    assertThat(supervisor.attempt(() -> fail("second"))).isEmpty();
    assertThat(supervisor.halt()).contains("why");
    assertThat(failures).containsExactly("first");

    supervisor.enter(new Supervisor.Running());
    assertThat(supervisor.attempt(() -> "done")).contains("done");
  }

  @Test
  void anotherBundleIsCalledOnceAndOnlyItsFirstFailureHaltsTheGame() {
    verdicts.add(new Supervisor.Crashed("why"));
    var calls = new AtomicInteger();

    supervisor.guard(() -> fail("call " + calls.incrementAndGet()));
    supervisor.guard(() -> fail("call " + calls.incrementAndGet()));

    assertThat(calls).hasValue(2);
    assertThat(failures).containsExactly("call 1");
  }
}

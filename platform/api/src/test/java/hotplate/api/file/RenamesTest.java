package hotplate.api.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class RenamesTest {
  private final Deque<IOException> refusals = new ArrayDeque<>();
  private long pausedMillis;
  private int moves;

  private void move() throws IOException {
    Renames.retry(
        () -> {
          if (!refusals.isEmpty()) {
            throw refusals.pop();
          }
          moves++;
        },
        millis -> pausedMillis += millis);
  }

  @Test
  void aFileThatIsHeldForAMomentIsMovedOnce() throws IOException {
    refusals.addAll(
        List.of(new AccessDeniedException("a"), new FileSystemException("a", "b", "in use")));
    move();
    assertThat(moves).isOne();
  }

  @Test
  void oneThatStaysHeldIsGivenUpAfterTwoSeconds() {
    refusals.addAll(Collections.nCopies(100, new AccessDeniedException("a")));
    assertThatThrownBy(this::move).isInstanceOf(AccessDeniedException.class);
    assertThat(pausedMillis).isBetween(2000L, 2100L);
  }

  @Test
  void waitingMendsNoOtherFailure() {
    refusals.add(new NoSuchFileException("a"));
    assertThatThrownBy(this::move).isInstanceOf(NoSuchFileException.class);
    assertThat(pausedMillis).isZero();
  }
}

package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.memory.Allocator;
import hotplate.api.memory.Handle;
import hotplate.api.memory.Pool;
import hotplate.api.memory.StaleHandleException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What every {@link Allocator} must do. Extend it to test one. */
public abstract class AllocatorContract {

  /** A fresh allocator. */
  protected abstract Allocator allocator();

  @Test
  void makesBucketsUpFrontAndGrowsByOne() {
    Pool<Integer> pool = allocator().pool("mesh", 4, 2);
    for (int i = 0; i < 8; i++) {
      assertThat(pool.capacity()).isEqualTo(8);
      pool.add(i);
    }
    pool.add(8);
    assertThat(pool.capacity()).isEqualTo(12);
  }

  @Test
  void reusesAFreedSlotUnderANewGeneration() {
    Pool<String> pool = allocator().pool("mesh", 4, 1);
    Handle<String> old = pool.add("old");
    pool.add("other");
    assertThat(pool.free(old)).isEqualTo("old");
    Handle<String> fresh = pool.add("fresh");
    assertThat(fresh.slot()).isEqualTo(old.slot());
    assertThat(pool.get(fresh)).isEqualTo("fresh");
    assertThatThrownBy(() -> pool.get(old))
        .isInstanceOf(StaleHandleException.class)
        .hasMessageContaining("mesh");
  }

  @Test
  void refusesASecondFree() {
    Pool<String> pool = allocator().pool("texture", 4, 0);
    Handle<String> handle = pool.add("a");
    pool.free(handle);
    assertThatThrownBy(() -> pool.free(handle)).isInstanceOf(StaleHandleException.class);
    assertThat(pool.add("b").slot()).isNotEqualTo(pool.add("c").slot());
  }

  @Test
  void refusesHandlesThatItNeverIssued() {
    Allocator allocator = allocator();
    Pool<String> pool = allocator.pool("mesh", 4, 1);
    pool.add("mine");
    Handle<String> foreign = allocator.<String>pool("texture", 4, 1).add("theirs");
    assertThat(pool.contains(foreign)).isFalse();
    assertThat(pool.contains(new Handle<>(-1, 0))).isFalse();
    assertThat(pool.contains(new Handle<>(400, 0))).isFalse();
  }

  @Test
  void refusesBadSizes() {
    assertThatThrownBy(() -> allocator().pool("mesh", 12, 1))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> allocator().pool("mesh", 4, -1))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aVisitorMayFreeEntries() {
    Pool<String> pool = allocator().pool("scene", 2, 1);
    pool.add("a");
    Handle<String> second = pool.add("b");
    pool.add("c");
    List<String> seen = new ArrayList<>();
    pool.forEach(
        (handle, entry) -> {
          seen.add(pool.free(handle));
          if (pool.contains(second)) {
            pool.free(second);
          }
        });
    assertThat(seen).containsExactly("a", "c");
    assertThat(pool.size()).isZero();
  }

  @Test
  void entriesKeepTheirHandlesThroughRandomUse() {
    Random random = new Random(7);
    Pool<Integer> pool = allocator().pool("material", 8, 1);
    Map<Handle<Integer>, Integer> expected = new HashMap<>();
    List<Handle<Integer>> live = new ArrayList<>();
    int mostLive = 0;
    for (int step = 0; step < 3000; step++) {
      if (live.isEmpty() || random.nextInt(100) < 55) {
        Handle<Integer> handle = pool.add(step);
        live.add(handle);
        expected.put(handle, step);
      } else {
        Handle<Integer> handle = live.remove(random.nextInt(live.size()));
        assertThat(pool.free(handle)).isEqualTo(expected.remove(handle));
      }
      mostLive = Math.max(mostLive, live.size());
    }
    Map<Handle<Integer>, Integer> visited = new HashMap<>();
    pool.forEach(visited::put);
    assertThat(visited).isEqualTo(expected).hasSize(pool.size());
    assertThat(pool.capacity()).isEqualTo((mostLive + 7) / 8 * 8);
  }
}

package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Input;
import hotplate.api.problem.ProblemException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The tests that every game is held to. */
public final class GameContract {
  private GameContract() {}

  /**
   * Asserts that a run which is snapshotted and restored at every tick keeps the digest of an
   * undisturbed one.
   *
   * @param contexts gives a fresh context for each of the two runs
   */
  public static void assertRestoresAtEveryTick(
      GameProvider provider, Supplier<GameContext> contexts, List<Input> inputs) {
    GameContext context = contexts.get();
    Game restored = provider.start(context);
    try (Game undisturbed = provider.start(contexts.get())) {
      for (int tick = 0; tick < inputs.size(); tick++) {
        undisturbed.tick(inputs.get(tick));
        restored.tick(inputs.get(tick));
        Snapshot snapshot = restored.snapshot();
        assertThat(snapshot.digest())
            .as("the digest after tick %d", tick + 1)
            .isEqualTo(undisturbed.snapshot().digest());
        restored.close();
        restored = provider.restore(context, snapshot);
      }
      assertThat(restored.state()).isEqualTo(undisturbed.state());
    } finally {
      restored.close();
    }
  }

  /**
   * Fuzzes {@link GameProvider#restore}: asserts that a snapshot with {@link Damage} to one part is
   * either refused with a {@link ProblemException}, or plays the inputs without throwing. The
   * failure lists each place that threw, once.
   *
   * @param contexts gives a fresh context for each case
   * @param cases enough that some get past the reader, which is asserted too
   */
  public static void assertSurvivesDamage(
      GameProvider provider,
      Supplier<GameContext> contexts,
      Snapshot whole,
      List<Input> inputs,
      long seed,
      int cases) {
    var random = new SplittableRandom(seed);
    var failures = new TreeMap<String, String>();
    int opened = 0;
    for (int i = 0; i < cases; i++) {
      String part = whole.names().get(random.nextInt(whole.names().size()));
      Damage damage = Damage.to(whole.part(part), random);
      try {
        opened +=
            plays(provider, contexts.get(), with(whole, part, damage.bytes()), inputs) ? 1 : 0;
      } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
        failures.putIfAbsent(
            originOf(e), "case " + i + ", part " + part + ", " + damage.what() + ": " + e);
      }
    }
    var report = new StringBuilder();
    failures.forEach((origin, first) -> report.append("\n" + first + "\n  at " + origin));
    assertThat(failures).withFailMessage("with seed %d:%s", seed, report).isEmpty();
    assertThat(opened).as("damaged snapshots that got past the reader").isPositive();
  }

  private static boolean plays(
      GameProvider provider, GameContext context, Snapshot snapshot, List<Input> inputs) {
    Game restored;
    try {
      restored = provider.restore(context, snapshot);
    } catch (ProblemException refused) {
      return false;
    }
    try (Game game = restored) {
      game.describe(new RecordingScene(), 1);
      inputs.forEach(game::tick);
      game.describe(new RecordingScene(), 0.5f);
      var unused = List.of(game.state(), game.caption(), game.idle(), game.busy(), game.snapshot());
    }
    return true;
  }

  private static Snapshot with(Snapshot whole, String part, byte[] bytes) {
    Snapshot.Builder builder = Snapshot.builder(whole.version());
    for (String name : whole.names()) {
      byte[] kept = name.equals(part) ? bytes : whole.part(name);
      if (whole.isAside(name)) {
        builder.aside(name, kept);
      } else {
        builder.state(name, kept);
      }
    }
    return builder.build();
  }

  /** The two innermost calls outside Java's own classes. */
  private static String originOf(Throwable e) {
    return Arrays.stream(e.getStackTrace())
        .filter(call -> call.getModuleName() == null)
        .limit(2)
        .toList()
        .toString();
  }
}

package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Input;
import hotplate.api.problem.ProblemException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The tests that every game is held to. */
public final class GameContract {
  /** How many snapshots a run goes back to. */
  private static final int STRETCHES = 6;

  private static final int TICKS_OF_OTHER_GAME = 20;

  private static final int TICKS_PER_FRAME = 30;

  private GameContract() {}

  /**
   * Asserts that a run which is snapshotted and restored at every tick keeps the digest of an
   * undisturbed one. A failure names the first field that differs.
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
        assertSame(snapshot, undisturbed.snapshot(), tick + 1, "restored at every tick");
        restored.close();
        restored = provider.restore(context, snapshot);
      }
      assertThat(restored.state()).isEqualTo(undisturbed.state());
    } finally {
      restored.close();
    }
  }

  /**
   * Asserts that a game which goes back to an older snapshot, and plays the same inputs again, has
   * the digests that it had the first time. Rewinding and online play do that. It finds state that
   * is kept outside the snapshot, in a static field or in the provider, which restoring the newest
   * snapshot cannot. A failure names the first field that differs.
   *
   * <p>Only the repeats are drawn, so it also finds state that drawing changes, such as the width
   * of a text, which differs from machine to machine.
   *
   * <p>It goes back to several places, the latest first, each twice: with the context that played
   * on, and with a fresh one and no local parts, as another machine would. The second time, another
   * game of the provider is open, and is ticked at another point of the run.
   *
   * @param contexts gives a fresh context for each game, with the same content
   */
  public static void assertPlaysOnFromOlderSnapshots(
      GameProvider provider, Supplier<GameContext> contexts, List<Input> inputs) {
    if (inputs.isEmpty()) {
      throw new IllegalArgumentException("going back needs at least one tick of input");
    }
    GameContext context = contexts.get();
    var recorded = new ArrayList<Snapshot>();
    try (Game game = provider.start(context)) {
      recorded.add(game.snapshot());
      for (Input input : inputs) {
        game.tick(input);
        recorded.add(game.snapshot());
      }
    }
    var run = new Recording(provider, contexts, inputs, recorded);
    int stride = (inputs.size() + STRETCHES - 1) / STRETCHES;
    for (int from = (inputs.size() - 1) / stride * stride; from >= 0; from -= stride) {
      int to = Math.min(inputs.size(), from + stride);
      run.playAgain(context, from, to);
      run.playAgainBesideAnother(from, to);
    }
  }

  /** An undisturbed run, with its snapshot before the first tick and after each. */
  private record Recording(
      GameProvider provider,
      Supplier<GameContext> contexts,
      List<Input> inputs,
      List<Snapshot> snapshots) {
    void playAgain(GameContext context, int from, int to) {
      try (Game game = provider.restore(context, snapshots.get(from))) {
        for (int tick = from; tick < to; tick++) {
          if ((tick - from) % TICKS_PER_FRAME == 0) {
            game.describe(new RecordingScene(), 0.5f);
          }
          play(game, tick, "taken back to tick " + from + " and drawn");
        }
      }
    }

    /** Both games lack their local parts, so each tick is checked without them. */
    void playAgainBesideAnother(int from, int to) {
      int otherTick = (from + inputs.size() / 2) % inputs.size();
      String how = "restored without local parts, with two games open";
      try (Game game = provider.restore(contexts.get(), snapshots.get(from).withoutLocal());
          Game other = provider.restore(contexts.get(), snapshots.get(otherTick).withoutLocal())) {
        for (int tick = from; tick < to; tick++) {
          if (tick - from < TICKS_OF_OTHER_GAME && otherTick < inputs.size()) {
            play(other, otherTick++, how);
          }
          play(game, tick, how);
        }
      }
    }

    private void play(Game game, int tick, String how) {
      game.tick(inputs.get(tick));
      assertSame(game.snapshot(), snapshots.get(tick + 1), tick + 1, how);
    }
  }

  private static void assertSame(Snapshot actual, Snapshot undisturbed, int tick, String how) {
    Optional<String> difference = actual.firstDifference(undisturbed);
    if (difference.isPresent()) {
      throw new AssertionError(
          "After tick %d, a game that was %s differs from an undisturbed one at %s. Is something that a tick depends on missing from the snapshot?"
              .formatted(tick, how, difference.get()));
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
      if (whole.isLocal(name)) {
        builder.local(name, kept);
      } else if (whole.isAside(name)) {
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

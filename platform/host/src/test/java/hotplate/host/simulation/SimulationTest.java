package hotplate.host.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.game.Launch;
import hotplate.host.Tally;
import hotplate.host.history.Keyframe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SimulationTest {
  private final Rig rig = new Rig();

  @Test
  void twoAreOpenAtOnceAndGoTheSameWay() {
    try (Simulation one = rig.start()) {
      Rig.play(one, 20);
      try (Simulation other = rig.restore(Rig.keyframe(one))) {
        Rig.play(one, 30);
        Rig.play(other, 30);

        assertThat(other.tick()).isEqualTo(50);
        assertThat(other.digest()).isEqualTo(one.digest());
      }
    }
  }

  @Test
  void theHostHoldsTheAirAndTheSnapshotOnlyAPlaceholder() {
    try (Simulation simulation = rig.start()) {
      Rig.play(simulation, 20);

      GameState state = simulation.state();

      assertThat(state.snapshot().part("air")).isEmpty();
      assertThat(state.snapshot().digest()).startsWith(simulation.check());
      assertThat(state.airs().get(0).solverState())
          .isEqualTo(simulation.game().snapshot().part("air"));
      assertThat(simulation.stateWithoutSolver().byteCount())
          .isEqualTo(state.snapshot().byteCount());
    }
  }

  @Test
  void aSnapshotWithTheAirInsideItStillOpens() {
    try (Simulation one = rig.start()) {
      Rig.play(one, 20);
      var old = new Keyframe(20, GameState.of(one.game().snapshot()), one.content(), List.of());

      try (Simulation other = rig.restore(old)) {
        assertThat(Rig.play(other, 20)).isEqualTo(Rig.play(one, 20));
        assertThat(other.state().airs()).usingRecursiveComparison().isEqualTo(one.state().airs());
      }
    }
  }

  @Test
  void theSolverOutlivesAClosedGameButNotAFailedOne() {
    Simulation first = rig.start();
    Rig.play(first, 20);
    Keyframe keyframe = Rig.keyframe(first);
    String digest = first.digest();
    first.close();

    Simulation second = rig.restore(keyframe);
    assertThat(second.digest()).isEqualTo(digest);
    assertThat(rig.provider.made).isEqualTo(1);

    second.discard();
    rig.restore(keyframe).close();
    assertThat(rig.provider.made).isEqualTo(2);
  }

  @Test
  void aSolverThatHasMovedOnIsNotMistakenForAnEarlierState() {
    Simulation first = rig.start();
    Keyframe keyframe = Rig.keyframe(first);
    String digest = first.digest();
    Rig.play(first, 20);
    first.close();

    try (Simulation second = rig.restore(keyframe)) {
      assertThat(second.digest()).isEqualTo(digest);
    }
  }

  @Test
  void withNoSolverRecordedReadingsGiveTheSameRules() {
    try (Simulation solved = rig.start()) {
      Rig.play(solved, 9);
      try (var unsolved =
          Simulation.restore(
              rig.game,
              rig.environment().withoutSolvers(),
              solved.content(),
              9,
              solved.stateWithoutSolver())) {
        Rig.play(solved, 30).forEach(unsolved::step);

        assertThat(unsolved.check()).isEqualTo(solved.check());
        assertThat(rig.provider.made).isEqualTo(1);
      }
    }
  }

  @Test
  void livePlayAfterRecordedTicksReadsTheSolverAgain() {
    try (Simulation undisturbed = rig.start();
        Simulation rewound = rig.start()) {
      Rig.play(undisturbed, 20).forEach(rewound::step);

      assertThat(Rig.play(rewound, 30))
          .extracting(TickRecord::readings)
          .isEqualTo(Rig.play(undisturbed, 30).stream().map(TickRecord::readings).toList());
    }
  }

  @Test
  void aTickActsOnNothingAndHandsItsEffectsOver() {
    try (Simulation simulation = rig.start()) {
      simulation.step(Rig.PRESS);

      assertThat(rig.storage.names("")).isEmpty();
      assertThat(simulation.takeEffects())
          .hasExactlyElementsOfTypes(Effect.Play.class, Effect.Notice.class, Effect.Write.class);
      assertThat(simulation.takeEffects()).isEmpty();
    }
  }

  @Test
  void anEditIsSeenOnlyFromTheTickWhoseRecordBringsIt() {
    try (Simulation edited = rig.start();
        Simulation plain = rig.start()) {
      Rig.play(edited, 1);
      Rig.play(plain, 1);
      rig.installed.put(Tally.STEP_FILE, "1000");
      Rig.play(edited, 1);
      Rig.play(plain, 1);
      assertThat(edited.check()).isEqualTo(plain.check());

      TickRecord played = edited.step(Rig.IDLE.withReload(edited.content().refreshed()));
      plain.step(Rig.IDLE);

      assertThat(played.reload()).contains(edited.content());
      assertThat(sum(edited) - sum(plain)).isEqualTo(999);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"PACKS_ONLY", "RECORDED"})
  void aPathFromElsewhereIsNeverOpened(PinnedContent.Mode mode, @TempDir Path folder)
      throws IOException {
    Path file = Files.writeString(folder.resolve("step"), "5");
    rig.launch = Launch.of("tally", Map.of("file", file.toString()));
    Simulation simulation =
        Simulation.start(rig.game, rig.environment(), PinnedContent.of(rig.installed, mode));

    assertThatThrownBy(() -> simulation.step(Rig.IDLE)).hasMessageContaining("is not opened");
    assertThat(rig.installed.find(file.toString())).isEmpty();
  }

  @Test
  void aLooseFileTravelsInTheRecordOfTheTickThatOpenedIt(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("step"), "5");
    rig.launch = Launch.of("tally", Map.of("file", file.toString()));
    try (Simulation live = rig.start();
        Simulation again = rig.start()) {
      List<TickRecord> played = Rig.play(live, 3);
      Files.delete(file);

      played.forEach(again::step);

      assertThat(played)
          .extracting(record -> record.reload().isPresent())
          .containsExactly(true, false, false);
      assertThat(again.check()).isEqualTo(live.check());
    }
  }

  private static long sum(Simulation simulation) {
    return (Long) simulation.game().state().get("sum");
  }
}

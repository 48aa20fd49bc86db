package hotplate.host.timeline;

import hotplate.api.game.Game;
import hotplate.api.scene.Scene;
import hotplate.host.run.Supervisor;
import hotplate.host.time.Marks;
import hotplate.host.time.Playhead;
import hotplate.host.time.TimeControl;
import org.slf4j.LoggerFactory;

/** Adds a loop's old run to a frame, as a ghost. */
public final class OldRun {
  private final TimeControl time;
  private final Ghost ghost = new Ghost();
  private boolean failed;

  public OldRun(TimeControl time) {
    this.time = time;
  }

  /** Takes the game as it is now, which has been described to the scene. */
  public void draw(Scene scene, Game now) {
    Playhead playhead = time.playhead();
    time.loop()
        .filter(
            loop ->
                time.marks().all().stream().anyMatch(mark -> mark.kind() == Marks.Kind.DIFFERENCE))
        .flatMap(loop -> loop.oldStateAt(playhead.tick()))
        // New code need not be able to read the old run, and the loop is of use without it.
        .flatMap(
            old ->
                Supervisor.failureOf(
                    () -> playhead.travel().look(old, other -> ghost.draw(scene, now, other))))
        .filter(failure -> !failed)
        .ifPresent(
            failure -> {
              failed = true;
              LoggerFactory.getLogger(OldRun.class).info("The old run cannot be drawn", failure);
            });
  }
}

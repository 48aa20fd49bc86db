package hotplate.host.time;

import com.fasterxml.jackson.databind.JsonNode;
import hotplate.api.game.Game;
import hotplate.api.game.Snapshot;
import hotplate.host.history.History;
import hotplate.host.history.Keyframe;
import hotplate.host.run.TimeTravel;
import hotplate.host.simulation.GameState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ticks at which one value of the state changed.
 *
 * @param sampledUntil before this tick, only stretches whose two ends differ were searched; the
 *     first tick if all were
 */
public record Changes(String path, List<Run> runs, long firstTick, long sampledUntil) {
  /** Each tick costs a snapshot, so only this many are searched one by one. */
  private static final long EXACT_TICKS = 300L * Game.TICKS_PER_SECOND;

  private static final int MOST_LINES = 200;

  /** A change in each of some ticks in a row. */
  public record Run(long firstTick, long lastTick, String before, String after) {}

  /**
   * Searches all that is known, the future too.
   *
   * @param offset what to add to the history's ticks
   * @throws ProblemException if the state never has that path
   */
  static Changes search(TimeTravel travel, String path, long offset, Snapshot present) {
    History history = travel.history();
    var search = new Search(path, offset);
    long tick = history.firstTick();
    long exactFrom = history.keyframeFor(Math.max(tick, history.knownTick() - EXACT_TICKS)).tick();
    search.see(history.keyframeFor(tick).state(), tick);
    while (tick < exactFrom) {
      Keyframe next = history.keyframeAfter(tick).orElseThrow();
      if (!search.valueIn(next.state()).equals(search.last)) {
        travel.scan(tick + 1, next.tick(), search::see);
      }
      tick = next.tick();
    }
    travel.scan(tick + 1, history.knownTick(), search::see);
    if (search.runs.isEmpty()) {
      StateTree.require(StateTree.of(present), path);
    }
    return new Changes(path, search.runs, history.firstTick() + offset, exactFrom + offset);
  }

  private static final class Search {
    final List<Run> runs = new ArrayList<>();
    private final String path;
    private final long offset;
    @Nullable JsonNode last;

    Search(String path, long offset) {
      this.path = path;
      this.offset = offset;
    }

    JsonNode valueIn(GameState state) {
      return StateTree.find(StateTree.of(state.snapshot(), path), path);
    }

    void see(GameState state, long historyTick) {
      JsonNode value = valueIn(state);
      long tick = historyTick + offset;
      if (last != null && !last.equals(value)) {
        boolean goesOn = !runs.isEmpty() && runs.get(runs.size() - 1).lastTick() == tick - 1;
        Run before =
            goesOn ? runs.remove(runs.size() - 1) : new Run(tick, tick, StateTree.brief(last), "");
        runs.add(new Run(before.firstTick(), tick, before.before(), StateTree.brief(value)));
      }
      last = value;
    }
  }

  /** A line for each of the latest runs. */
  public String text() {
    var lines = new ArrayList<String>();
    if (sampledUntil > firstTick) {
      lines.add(
          "Before "
              + Times.seconds(sampledUntil)
              + ", a change that was undone within seconds may be missing.");
    }
    if (runs.size() > MOST_LINES) {
      lines.add("The " + (runs.size() - MOST_LINES) + " earliest changes are left out.");
    }
    runs.stream()
        .skip(Math.max(0, runs.size() - MOST_LINES))
        .map(Changes::line)
        .forEach(lines::add);
    if (runs.isEmpty()) {
      lines.add(path + " has not changed since " + Times.tickAndSeconds(firstTick) + ".");
    }
    return String.join("\n", lines);
  }

  static String line(Run run) {
    String when =
        run.firstTick() == run.lastTick()
            ? Times.tickAndSeconds(run.firstTick())
            : String.format(
                "ticks %d to %d (%s to %s)",
                run.firstTick(),
                run.lastTick(),
                Times.seconds(run.firstTick()),
                Times.seconds(run.lastTick()));
    return when + ": " + run.before() + " -> " + run.after();
  }
}

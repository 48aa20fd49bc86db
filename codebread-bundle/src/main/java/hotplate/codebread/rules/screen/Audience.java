package hotplate.codebread.rules.screen;

import hotplate.codebread.rules.state.Person;
import java.util.List;

/**
 * Who is in the game, and who of them is at this machine. It differs between machines, so no rule
 * may depend on it. Players count from 0.
 *
 * @param present the players whom someone steers, in order
 * @param local those of them who are at this machine
 */
public record Audience(boolean online, List<Integer> present, List<Integer> local) {
  /** Whether a player at this machine steers a person. */
  public boolean steers(Person person) {
    return local.contains(person.player);
  }

  /** Whether this machine only watches an online game, or only hosts it. */
  public boolean onlyWatches() {
    return online && local.isEmpty();
  }

  /** The players whose keys the prompts name. */
  public List<Integer> prompted() {
    return local.isEmpty() ? List.of(0) : local;
  }
}

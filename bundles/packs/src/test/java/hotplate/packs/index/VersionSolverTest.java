package hotplate.packs.index;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.felix.resolver.Logger;
import org.apache.felix.resolver.ResolverImpl;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Version;

class VersionSolverTest {
  private static final List<String> IDS = List.of("a", "b", "c", "d", "e");

  @Test
  void itFindsVersionsThatFitWheneverTryingThemAllDoes() {
    var solver = new VersionSolver(new ResolverImpl(new Logger(0), 1));
    int solved = 0;
    // With 321 the resolver's first search misses a solution.
    for (int seed = 200; seed < 330; seed++) {
      Map<String, List<Choice>> choices = choices(new SplittableRandom(seed));
      Set<String> roots = new TreeSet<>(IDS.subList(0, 1 + seed % 2));

      Optional<Map<String, Choice>> chosen = solver.solve(choices, roots);

      assertThat(chosen.isPresent())
          .as("seed %d", seed)
          .isEqualTo(canFit(choices, roots, new HashMap<>(), 0));
      if (chosen.isPresent()) {
        assertThat(fits(chosen.get(), roots)).as("seed %d", seed).isTrue();
        solved++;
      } else {
        assertThat(Conflicts.explain(choices, roots))
            .hasMessageMatching(".*(needs|fit together).*");
      }
    }
    assertThat(solved).isBetween(40, 125);
  }

  private static Map<String, List<Choice>> choices(SplittableRandom random) {
    var choices = new LinkedHashMap<String, List<Choice>>();
    for (String id : IDS) {
      var versions = new ArrayList<Choice>();
      for (int major = 3; major > 0; major--) {
        var needs = new TreeMap<String, Choice.Need>();
        for (String other : IDS) {
          if (!other.equals(id) && random.nextInt(5) < 2) {
            int least = random.nextInt(1, 4);
            int most = least + random.nextInt(2);
            needs.put(
                other,
                new Choice.Need(
                    choice ->
                        choice.version().getMajor() >= least && choice.version().getMajor() <= most,
                    other));
          }
        }
        versions.add(new Choice(id, new Version(major, 0, 0), needs, Optional.empty()));
      }
      choices.put(id, versions);
    }
    return choices;
  }

  private static boolean canFit(
      Map<String, List<Choice>> choices, Set<String> roots, Map<String, Choice> chosen, int at) {
    if (at == IDS.size()) {
      return fits(chosen, roots);
    }
    for (Choice choice : choices.get(IDS.get(at))) {
      chosen.put(choice.id(), choice);
      if (canFit(choices, roots, chosen, at + 1)) {
        return true;
      }
    }
    chosen.remove(IDS.get(at));
    return canFit(choices, roots, chosen, at + 1);
  }

  private static boolean fits(Map<String, Choice> chosen, Set<String> roots) {
    return chosen.keySet().containsAll(roots)
        && chosen.values().stream()
            .flatMap(choice -> choice.needs().entrySet().stream())
            .allMatch(
                need ->
                    chosen.containsKey(need.getKey())
                        && need.getValue().admits().test(chosen.get(need.getKey())));
  }
}

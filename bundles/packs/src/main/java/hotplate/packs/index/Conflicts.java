package hotplate.packs.index;

import static java.util.Objects.requireNonNull;

import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Says in words why no versions fit together, by following the most wanted ones. */
final class Conflicts {
  private record Demand(Choice by, Choice.Need need) {
    String words() {
      return by.source().isEmpty()
          ? Text.format("{0}, which is installed, needs {1}", by.title(), need.words())
          : Text.format("{0} needs {1}", by.title(), need.words());
    }
  }

  private Conflicts() {}

  static ProblemException explain(Map<String, List<Choice>> choices, Set<String> roots) {
    var demands = new HashMap<String, List<Demand>>();
    var followed = new HashMap<String, Choice>();
    var next = new ArrayDeque<Choice>();
    roots.forEach(id -> next.add(requireNonNull(choices.get(id)).get(0)));
    next.forEach(choice -> followed.put(choice.id(), choice));
    while (!next.isEmpty()) {
      Choice choice = next.remove();
      for (var each : choice.needs().entrySet()) {
        String id = each.getKey();
        List<Choice> there = choices.getOrDefault(id, List.of());
        var demand = new Demand(choice, each.getValue());
        List<Demand> all = demands.computeIfAbsent(id, unused -> new ArrayList<>());
        all.add(demand);
        Optional<Choice> fitting =
            there.stream()
                .filter(one -> all.stream().allMatch(wish -> wish.need().admits().test(one)))
                .findFirst();
        if (there.stream().noneMatch(demand.need().admits())) {
          boolean asked = roots.contains(id) && there.get(0).source().isPresent();
          return asked
              ? new ProblemException(
                  Text.format("{0}, which rules out {1}", demand.words(), there.get(0).title()),
                  Text.mark("remove it, or wait for an update"))
              : missing(demand, there);
        } else if (fitting.isEmpty()) {
          return new ProblemException(
              all.stream().map(Demand::words).collect(Collectors.joining(", and "))
                  + "; no version of "
                  + id
                  + " suits "
                  + (all.size() == 2 ? "both" : "them all"),
              Text.mark("remove one of them, or wait for an update"));
        } else if (followed.putIfAbsent(id, fitting.get()) == null) {
          next.add(fitting.get());
        }
      }
    }
    return new ProblemException(
        Text.format(
            "no versions of {0} fit together", String.join(", ", new TreeSet<>(followed.keySet()))),
        Text.mark("remove one of them, or wait for an update"));
  }

  private static ProblemException missing(Demand demand, List<Choice> there) {
    if (there.isEmpty()) {
      return new ProblemException(
          Text.format("{0}, which is neither installed nor in an index", demand.words()),
          Text.mark("add the index that has it, or update Hotplate"));
    }
    return new ProblemException(
        Text.format(
            "{0}, but there is only {1}",
            demand.words(),
            there.stream().limit(5).map(Choice::title).collect(Collectors.joining(", "))),
        there.get(0).id().startsWith("hotplate.")
            ? Text.mark("update Hotplate")
            : Text.mark("wait for an update"));
  }
}

package hotplate.codebread;

import java.util.Collection;
import java.util.Comparator;
import hotplate.codebread.rules.voyage.Dock;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.TreeMap;
import hotplate.codebread.rules.voyage.catalog.Upgrade;
import hotplate.codebread.rules.voyage.catalog.VoyageContent;

/** Measures the voyage's balance with two careful crewmates, over ten seeds. */
final class VoyageSweep {
  static final int SEEDS = 10;
  static final int CREW = 2;

  /** How a voyage ended. Further is better; of two that came as far, the richer is. */
  record End(int legs, int credits) implements Comparable<End> {
    static End of(ComputerVoyage flight) {
      return new End(flight.state().legsFlown(), flight.state().credits);
    }

    @Override
    public int compareTo(End other) {
      return Comparator.comparingInt(End::legs).thenComparingInt(End::credits).compare(this, other);
    }
  }

  private VoyageSweep() {}

  /**
   * The ends of one voyage that is forked at its second, third or fourth dock: by the id of the
   * upgrade that is bought there, and under "" with none. No other upgrade is bought, and each fork
   * is lent enough to pay for any.
   */
  static Map<String, End> forks(VoyageContent content, long seed, Collection<String> upgrades) {
    var trunk = new ComputerVoyage(content, seed, CREW, RoomByRoomAir.source(content.base().ship()));
    trunk.shops = false;
    trunk.fly(2 + (int) (seed % 3));
    int dearest = content.upgrades().values().stream().mapToInt(Upgrade::price).max().orElseThrow();
    trunk.state().credits += Dock.forCrew(trunk.shift, dearest);
    var ends = new TreeMap<String, End>();
    for (String id : Stream.concat(Stream.of(""), upgrades.stream()).toList()) {
      var fork = new ComputerVoyage(trunk);
      fork.shops = false;
      if (!id.isEmpty()) {
        fork.state().credits -= Dock.forCrew(fork.shift, content.upgrades().get(id).price());
        fork.shift = Dock.install(fork.voyage, fork.shift, id);
      }
      ends.put(id, End.of(fork.flyToTheEnd()));
    }
    return ends;
  }

  /** On how many seeds buying an upgrade ended better than keeping the credits. */
  static long timesWorthIt(List<Map<String, End>> seeds, String upgrade) {
    return seeds.stream().filter(ends -> ends.get(upgrade).compareTo(ends.get("")) > 0).count();
  }
}

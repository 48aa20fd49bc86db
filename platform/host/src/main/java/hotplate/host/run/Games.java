package hotplate.host.run;

import java.util.Comparator;
import hotplate.api.game.GameInfo;
import hotplate.host.bundle.Failures;
import java.util.List;
import hotplate.api.problem.ProblemException;
import hotplate.host.bundle.Installation;
import java.util.ArrayList;
import org.osgi.framework.Constants;
import org.slf4j.LoggerFactory;
import hotplate.host.bundle.Registry;
import java.util.stream.Collectors;
import hotplate.api.game.GameProvider;
import java.util.Optional;

/** The games that are registered, the menu among them. */
public final class Games {
  private final Registry registry;
  private final Installation installation;

  public Games(Registry registry, Installation installation) {
    this.registry = registry;
    this.installation = installation;
  }

  /** A game, and the name of its bundle. */
  public record Entry(GameProvider provider, GameInfo info, String bundle, int ranking) {}

  /** Those that ship with Hotplate first, then by service ranking and title. */
  public List<Entry> all() {
    var entries = new ArrayList<Entry>();
    registry.all(GameProvider.class).forEach((reference, provider) -> {
      String bundle = reference.getBundle().getSymbolicName();
      try {
        entries.add(new Entry(provider, provider.info(), bundle, reference.getProperty(Constants.SERVICE_RANKING) instanceof Integer rank ? rank : 0));
      } catch (RuntimeException | LinkageError e) {
        LoggerFactory.getLogger(Games.class).warn("{} cannot describe its game ({}).", bundle, Failures.describe(e), e);
      }
    });
    entries.sort(Comparator.<Entry, Boolean>comparing(entry -> installation.builtIn(entry.bundle()).isEmpty())
        .thenComparing(entry -> -entry.ranking()).thenComparing(entry -> entry.info().title()));
    return entries;
  }

  public List<Entry> playable() {
    return all().stream().filter(entry -> !entry.provider().isMenu()).toList();
  }

  public Optional<Entry> menu() {
    return all().stream().filter(entry -> entry.provider().isMenu()).findFirst();
  }

  public Optional<Entry> find(String id) {
    return all().stream().filter(entry -> entry.info().id().equalsIgnoreCase(id)).findFirst();
  }

  public Entry require(String id) {
    return find(id).orElseThrow(() -> new ProblemException("no running bundle offers a game called " + id,
        "choose from " + playable().stream().map(entry -> entry.info().id()).collect(Collectors.joining(", ")) + ", or see 'hotplate bundles'"));
  }
}

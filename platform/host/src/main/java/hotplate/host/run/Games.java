package hotplate.host.run;

import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.pause.PausedGame;
import hotplate.api.problem.ProblemException;
import hotplate.api.settings.Settings;
import hotplate.api.words.Words;
import hotplate.host.bundle.Failures;
import hotplate.host.bundle.Installation;
import hotplate.host.bundle.Registry;
import hotplate.host.simulation.Preferences;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;
import org.slf4j.LoggerFactory;

/** The games that are registered, the menu among them. */
public final class Games {
  private final Registry registry;
  private final Installation installation;
  private final Language language;
  private final Set<String> warned = ConcurrentHashMap.newKeySet();

  public Games(Registry registry, Installation installation) {
    this.registry = registry;
    this.installation = installation;
    language =
        new Language(
            registry,
            () -> playable().stream().map(entry -> entry.info().id()).collect(Collectors.toSet()));
  }

  /** A game, and the name of its bundle. */
  public record Entry(GameProvider provider, GameInfo info, String bundle, int ranking) {}

  /** Those that ship with Hotplate first, then by service ranking and title; one to an id. */
  public List<Entry> all() {
    var entries = new ArrayList<Entry>();
    registry
        .all(GameProvider.class)
        .forEach(
            (reference, provider) -> {
              String bundle = reference.getBundle().getSymbolicName();
              try {
                entries.add(
                    new Entry(
                        provider,
                        PauseControls.infoOf(provider),
                        bundle,
                        reference.getProperty(Constants.SERVICE_RANKING) instanceof Integer rank
                            ? rank
                            : 0));
              } catch (RuntimeException | LinkageError e) {
                warnOnce(bundle + " cannot describe its game (" + Failures.describe(e) + ").", e);
              }
            });
    entries.sort(
        Comparator.<Entry, Boolean>comparing(
                entry -> installation.builtIn(entry.bundle()).isEmpty())
            .thenComparing(entry -> -entry.ranking())
            .thenComparing(entry -> entry.info().title()));
    var byId = new LinkedHashMap<String, Entry>();
    for (Entry entry : entries) {
      Entry holder = byId.putIfAbsent(entry.info().id(), entry);
      if (holder != null) {
        warnOnce(
            "%s offers a game called %s, as %s does, so it is left out; give it another id."
                .formatted(entry.bundle(), entry.info().id(), holder.bundle()),
            null);
      }
    }
    return List.copyOf(byId.values());
  }

  /** The menu asks for the games at every frame. */
  private void warnOnce(String sentence, @Nullable Throwable failure) {
    if (warned.add(sentence)) {
      LoggerFactory.getLogger(Games.class).warn(sentence, failure);
    }
  }

  public List<Entry> playable() {
    return all().stream().filter(entry -> !entry.provider().isMenu()).toList();
  }

  public Optional<Entry> menu() {
    return all().stream()
        .filter(entry -> entry.provider().isMenu() && !entry.info().id().equals(PausedGame.MENU_ID))
        .findFirst();
  }

  public Optional<Entry> pauseMenu() {
    return find(PausedGame.MENU_ID);
  }

  public Optional<Entry> find(String id) {
    return all().stream().filter(entry -> entry.info().id().equalsIgnoreCase(id)).findFirst();
  }

  /** The words of the host's own screens and notices. */
  public Words words() {
    return language.wordsOf(PausedGame.MENU_ID);
  }

  /** What the player has chosen for a game. */
  public Preferences preferences(String id) {
    return new Preferences(
        language.wordsOf(id),
        registry.find(Settings.class),
        find(id).filter(entry -> entry.provider().isMenu()).isPresent());
  }

  public Entry require(String id) {
    return find(id)
        .orElseThrow(
            () ->
                new ProblemException(
                    "no running bundle offers a game called " + id,
                    "choose from "
                        + playable().stream()
                            .map(entry -> entry.info().id())
                            .collect(Collectors.joining(", "))
                        + ", or see 'hotplate bundles'"));
  }
}

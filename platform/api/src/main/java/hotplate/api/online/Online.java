package hotplate.api.online;

import hotplate.api.game.Launch;
import hotplate.api.host.SaveInfo;
import hotplate.api.pack.PackInfo;
import hotplate.api.problem.ProblemException;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The resident service for online play, on the frame thread. It touches the network only from
 * {@link #host}, {@link #join} and {@link #browse}. What changes the running game happens once the
 * current tick is over, and a failure then shows in {@link #status}.
 */
@ProviderType
public interface Online {
  /**
   * The launch option that asks the menu for a page. With {@link #ONLINE_PAGE} it opens on whatever
   * suits the {@link #status}. With {@link #SESSION_PAGE} it is shown over a running game: it then
   * draws on the canvas alone, and leaving closes it.
   */
  String PAGE_OPTION = "page";

  String ONLINE_PAGE = "online";
  String SESSION_PAGE = "session";

  /** From how far guests may come. */
  enum Reach {
    /** The game is announced on the local network. */
    LOCAL_NETWORK,
    /** Besides that, the router is asked for a port. */
    INTERNET
  }

  /** Starts a game that others can join. */
  void host(Launch launch, Reach reach);

  /** Goes on from a save, as a game that others can join. */
  void host(SaveInfo save, Reach reach);

  /**
   * Joins by an invite, with this many people; none to watch.
   *
   * @throws ProblemException at once, if the text is no invite
   */
  void join(String invite, int players);

  /** Asks the host of a game on the local network to be let in. */
  void join(NearbyGame game, int players);

  /**
   * The games on the local network. The search starts at the first call, and ends two seconds after
   * the last; so call it in each tick while they are shown.
   */
  List<NearbyGame> browse();

  /** Where this machine stands. Cheap enough for each tick. */
  Status status();

  /** Answers {@link Status.Asking}: runs the host's code until the session ends, or leaves. */
  void answer(boolean trusted);

  /** As the host, lets in or turns away someone who is waiting. */
  void admit(Participant asking, boolean admitted);

  /** As the host, removes a guest. The invite changes, so that theirs no longer admits them. */
  void remove(Participant guest);

  /** Gives up joining, leaves the session or, as its host, ends it. */
  void leave();

  /** The packs that came from a host in this run, and have been neither kept nor declined. */
  List<PackInfo> borrowedPacks();

  /**
   * Installs a borrowed pack, or forgets it.
   *
   * @throws ProblemException if it cannot be installed
   */
  void keep(PackInfo pack, boolean kept);
}

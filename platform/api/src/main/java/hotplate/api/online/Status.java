package hotplate.api.online;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Where this machine stands in online play. Immutable. Only the host implements it, and later
 * releases may add kinds.
 */
@ProviderType
public interface Status {
  /**
   * In no session.
   *
   * @param ending in sentences, why the last session or try ended, and what to do; or empty
   */
  record Offline(String ending) implements Status {}

  /**
   * On the way in.
   *
   * @param step what is going on, such as {@code Fetching Winter levels}
   * @param progress from 0 to 1, or below 0 where there is no telling
   */
  record Joining(String step, float progress) implements Status {}

  /**
   * The host runs code that this machine has not agreed to. See {@link Online#answer}.
   *
   * @param bundles a name and a version each
   */
  record Asking(String hostName, List<String> bundles) implements Status {}

  /**
   * In a session.
   *
   * @param invite empty on a guest, and until the host's addresses are known
   * @param trouble in sentences, why the game stands still or some guests cannot come; or empty
   * @param participants the host first
   * @param asking on the host, those who wait to be let in
   */
  record InSession(
      boolean hosting,
      String invite,
      String trouble,
      List<Participant> participants,
      List<Participant> asking)
      implements Status {}
}

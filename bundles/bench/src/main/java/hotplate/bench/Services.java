package hotplate.bench;

import hotplate.api.problem.ProblemException;
import java.util.List;

/**
 * The services that are running now. Keep what it returns in local variables: a field would hold on
 * to the class loader of a bundle that has been swapped out.
 */
public interface Services {
  /** Every service of a type, the highest ranking first. */
  <T> List<T> all(Class<T> type);

  /**
   * The service of a type with the highest ranking.
   *
   * @throws ProblemException if there is none
   */
  default <T> T require(Class<T> type) {
    return all(type).stream()
        .findFirst()
        .orElseThrow(
            () ->
                new ProblemException(
                    "no running bundle offers the service " + type.getSimpleName(),
                    "see 'hotplate bundles'"));
  }
}

package hotplate.host.bundle;

import hotplate.api.audio.AudioOutput;
import hotplate.api.problem.ProblemException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.ComponentConstants;
import org.osgi.service.component.runtime.ServiceComponentRuntime;

/**
 * A new version of a bundle, started beside the running one, with a fresh copy of each bundle that
 * depends on it. Until {@link #takeOver} the host sees only the old ones, and afterwards only the
 * new. It ends with either {@link #withdraw} or {@link #retire}. For one thread at a time.
 */
public final class Replacement {
  private final BundleContext context;
  private final Installation installation;
  private final Registry registry;
  private final Diagnosis diagnosis;
  private final List<Candidate> leaving;
  private final Set<Bundle> leavingBundles;
  private final Set<String> kinds;
  private final List<Candidate> arriving = new ArrayList<>();
  private final Partition partition;
  private volatile boolean soundIsOpen;

  /** The first of those leaving is the candidate's namesake. */
  Replacement(
      BundleContext context,
      Installation installation,
      Registry registry,
      Diagnosis diagnosis,
      Candidate candidate,
      List<Candidate> leaving) {
    this.context = context;
    this.installation = installation;
    this.registry = registry;
    this.diagnosis = diagnosis;
    this.leaving = leaving;
    leavingBundles = bundlesOf(leaving);
    kinds = kindsOf(leaving);
    partition = new Partition(context, leavingBundles, kinds);
    admit(candidate);
  }

  private void admit(Candidate candidate) {
    arriving.add(candidate);
    partition.admit(candidate.bundle());
    registry.hide(Set.of(candidate.bundle()));
  }

  /**
   * Starts the new bundles and activates their components.
   *
   * @return false if they offer a kind of service that the old ones did not; others may want that,
   *     so they must be swapped with the game closed
   * @throws ProblemException if one does not start, or a service would go missing
   */
  public boolean start() {
    Set<Diagnosis.Offered> expected = diagnosis.services();
    leaving.stream().skip(1).forEach(each -> admit(each.copy(context)));
    arriving.forEach(each -> installation.lifecycle().start(each.bundle()));
    if (!kinds.containsAll(kindsOf(arriving))) {
      return false;
    }
    diagnosis.checkHealth(arriving.get(0).bundle(), expected, leavingBundles);
    return true;
  }

  /** Whether the bundle of this name is among them. */
  public boolean replaces(String name) {
    return leaving.stream().anyMatch(each -> each.jar().name().equals(name));
  }

  /** Whether a service of this kind is among theirs. */
  public boolean replaces(Class<?> kind) {
    return kinds.contains(kind.getName());
  }

  /** Whether a bundle that stays has taken a service from one that leaves. */
  public boolean isNeededBy(String name) {
    return installation.find(name).stream()
        .flatMap(user -> servicesUsedBy(user.bundle()))
        .anyMatch(service -> leavingBundles.contains(service.getBundle()));
  }

  /** The kinds of service that a new service's component shares with the bundles that stay. */
  public Stream<String> sharedBy(ServiceReference<?> service) {
    Object component = service.getProperty(ComponentConstants.COMPONENT_NAME);
    Stream<String> used =
        component == null
            ? servicesUsedBy(service.getBundle())
                .flatMap(each -> Stream.of((String[]) each.getProperty(Constants.OBJECTCLASS)))
            : Stream.ofNullable(
                    registry
                        .resident(ServiceComponentRuntime.class)
                        .getComponentDescriptionDTO(service.getBundle(), component.toString()))
                .flatMap(description -> Stream.of(description.references))
                .map(reference -> reference.interfaceName);
    return used.filter(kind -> !kinds.contains(kind));
  }

  private static Stream<ServiceReference<?>> servicesUsedBy(Bundle user) {
    return Stream.ofNullable(user.getServicesInUse()).flatMap(Stream::of);
  }

  /** The services of a kind as they will be after the takeover, the highest ranked first. */
  public <T> SortedMap<ServiceReference<T>, T> upcoming(Class<T> kind) {
    return registry.allBut(kind, leavingBundles);
  }

  /** The new bundles. */
  public List<Candidate> arriving() {
    return List.copyOf(arriving);
  }

  /**
   * Has the new sound output open its device beside the old one, so that no gap is heard.
   *
   * @return that output, if it could
   */
  public Optional<AudioOutput> openSound() {
    Optional<AudioOutput> output =
        upcoming(AudioOutput.class).values().stream()
            .findFirst()
            .filter(AudioOutput::openBesideAnother);
    soundIsOpen = output.isPresent();
    return output;
  }

  /** Makes the new bundles the installed ones. It is quick, and for the frame thread. */
  public void takeOver() {
    registry.lose(leavingBundles);
    arriving.forEach(installation::put);
    // Where a sound device has one owner, the new output waits until the old has let go.
    registry.reveal(
        arriving.stream()
            .map(Candidate::bundle)
            .filter(
                bundle ->
                    soundIsOpen
                        || !Dependents.offeredBy(bundle).contains(AudioOutput.class.getName()))
            .collect(Collectors.toSet()));
  }

  /** Uninstalls the old bundles, after a takeover. */
  public void retire() {
    remove(leaving);
  }

  /** Uninstalls the new bundles, in place of a takeover. */
  public void withdraw() {
    remove(arriving);
  }

  private void remove(List<Candidate> side) {
    try (partition) {
      installation.lifecycle().remove(side.stream().map(Candidate::bundle).toList());
    } finally {
      registry.reveal(leavingBundles);
      registry.reveal(bundlesOf(arriving));
    }
  }

  private static Set<Bundle> bundlesOf(List<Candidate> some) {
    return some.stream().map(Candidate::bundle).collect(Collectors.toSet());
  }

  private static Set<String> kindsOf(List<Candidate> some) {
    return some.stream()
        .flatMap(each -> Dependents.offeredBy(each.bundle()).stream())
        .collect(Collectors.toSet());
  }
}

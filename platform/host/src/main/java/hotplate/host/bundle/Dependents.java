package hotplate.host.bundle;

import hotplate.api.asset.Assets;
import hotplate.api.render.Renderer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentDescriptionDTO;

/** Works out which running bundles cannot outlive others. */
final class Dependents {
  private Dependents() {}

  /**
   * Some bundles, and those among the running ones that use their packages or have a static
   * reference to their services, and so on. A renderer takes the assets along, since those serve
   * one screen on one thread.
   */
  static List<Candidate> closure(
      List<Candidate> roots, Collection<Candidate> running, ServiceComponentRuntime components) {
    var found = new ArrayList<>(roots);
    var offered = new HashSet<String>();
    for (int at = 0; at < found.size(); at++) {
      Bundle going = found.get(at).bundle();
      offered.addAll(offeredBy(going));
      for (Candidate other : running) {
        Bundle bundle = other.bundle();
        if (!found.contains(other)
            && (isWired(bundle, going)
                || referencesOf(components.getComponentDescriptionDTOs(bundle).stream())
                    .anyMatch(offered::contains)
                || (offered.contains(Renderer.class.getName())
                    && offeredBy(bundle).contains(Assets.class.getName())))) {
          found.add(other);
        }
      }
    }
    return found;
  }

  /** The kinds of service that a bundle has registered, by their names. */
  static Set<String> offeredBy(Bundle bundle) {
    return Stream.ofNullable(bundle.getRegisteredServices())
        .flatMap(Stream::of)
        .flatMap(reference -> Stream.of((String[]) reference.getProperty(Constants.OBJECTCLASS)))
        .collect(Collectors.toSet());
  }

  private static boolean isWired(Bundle user, Bundle provider) {
    return user.adapt(BundleWiring.class).getRequiredWires(null).stream()
        .anyMatch(wire -> wire.getProvider().getBundle().equals(provider));
  }

  private static Stream<String> referencesOf(Stream<ComponentDescriptionDTO> components) {
    return components
        .flatMap(description -> Stream.of(description.references))
        .filter(reference -> reference.policy.equals("static"))
        .map(reference -> reference.interfaceName);
  }
}

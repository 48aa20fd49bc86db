package hotplate.host.bundle;

import static java.util.Objects.requireNonNull;

import hotplate.api.command.Subcommand;
import hotplate.api.content.ContentChecker;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.MessageFinder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.resource.Namespace;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import org.slf4j.LoggerFactory;

/**
 * Says in words why a bundle cannot run: who needs what, which version is there, and what to do.
 */
public final class Diagnosis {
  private static final Pattern LOWEST =
      Pattern.compile("(?<!\\(!)\\((?:bundle-)?version>?=([^)]+)\\)");
  private static final Pattern BELOW = Pattern.compile("\\(!\\((?:bundle-)?version>=([^)]+)\\)");
  private static final Pattern SUBJECT =
      Pattern.compile("\\((?!(?:bundle-)?version)[\\w.-]+=([^)]+)\\)");

  /** Services that a new version may drop without being broken. */
  private static final Set<String> DISPENSABLE =
      Set.of(
          Subcommand.class.getName(),
          ContentChecker.class.getName(),
          MessageFinder.class.getName());

  private final BundleContext context;
  private final Registry registry;
  private final Map<String, String> lastProvider = new ConcurrentHashMap<>();

  public Diagnosis(BundleContext context, Registry registry) {
    this.context = context;
    this.registry = registry;
  }

  /** A kind of service, and the name of a bundle that offers it. */
  public record Offered(String bundle, String service) {}

  /**
   * The platform's services that are registered now. Their providers are remembered, to be named
   * once they have gone.
   */
  public Set<Offered> services() {
    return servicesBut(Set.of());
  }

  private Set<Offered> servicesBut(Set<Bundle> leftOut) {
    var offered = new LinkedHashSet<Offered>();
    for (Bundle bundle : context.getBundles()) {
      if (leftOut.contains(bundle)) {
        continue;
      }
      for (ServiceReference<?> reference : registered(bundle)) {
        for (String service : (String[]) reference.getProperty(Constants.OBJECTCLASS)) {
          if (service.startsWith("hotplate.api.") && !DISPENSABLE.contains(service)) {
            offered.add(new Offered(bundle.getSymbolicName(), service));
            lastProvider.put(service, bundle.getSymbolicName());
          }
        }
      }
    }
    return offered;
  }

  /**
   * Activates a started bundle's components. One that throws leaves its bundle ACTIVE, so health is
   * judged by services.
   *
   * @param expected what was registered before the bundle came
   * @param leaving bundles whose services do not count, since they are about to go
   * @throws ProblemException if a component fails, or a service has not come back
   */
  public void checkHealth(Bundle bundle, Set<Offered> expected, Set<Bundle> leaving) {
    var held = new ArrayList<ServiceReference<?>>();
    try {
      for (ServiceReference<?> reference : registered(bundle)) {
        if (context.getService(reference) == null) {
          throw new ProblemException(
              failed(bundle)
                  .orElseGet(
                      () ->
                          Problem.of(
                              title(bundle) + " failed to activate", "mend it and try again")));
        }
        held.add(reference);
      }
      Optional<Problem> failure = failed(bundle);
      if (failure.isPresent()) {
        throw new ProblemException(failure.get());
      }
    } finally {
      held.forEach(context::ungetService);
    }
    Set<Offered> now = servicesBut(leaving);
    for (Offered service : expected) {
      if (!now.contains(service)) {
        throw new ProblemException(
            unsatisfied(bundle)
                .orElseGet(
                    () ->
                        Problem.of(
                            "with "
                                + title(bundle)
                                + ", "
                                + service.bundle()
                                + " no longer offers its "
                                + simple(service.service())
                                + " service",
                            "mend it and try again")));
      }
    }
  }

  /** Why a bundle does not do its job, if it does not. */
  public Optional<Problem> trouble(Bundle bundle) {
    return switch (bundle.getState()) {
      case Bundle.ACTIVE -> failed(bundle).or(() -> unsatisfied(bundle));
      case Bundle.INSTALLED -> unresolved(bundle);
      default ->
          Optional.of(
              Problem.of(
                  title(bundle) + " is stopped",
                  "start it with 'start " + bundle.getSymbolicName() + "'"));
    };
  }

  /** The first requirement that nothing installed can meet. */
  Optional<Problem> unresolved(Bundle bundle) {
    FrameworkWiring wiring = context.getBundle(0).adapt(FrameworkWiring.class);
    return bundle.adapt(BundleRevision.class).getDeclaredRequirements(null).stream()
        .filter(Diagnosis::isMandatory)
        .filter(requirement -> wiring.findProviders(requirement).isEmpty())
        .findFirst()
        .map(requirement -> explain(bundle, requirement));
  }

  private static boolean isMandatory(BundleRequirement requirement) {
    Map<String, String> directives = requirement.getDirectives();
    return directives
            .getOrDefault(Namespace.REQUIREMENT_RESOLUTION_DIRECTIVE, "mandatory")
            .equals("mandatory")
        && directives
            .getOrDefault(Namespace.REQUIREMENT_EFFECTIVE_DIRECTIVE, "resolve")
            .equals("resolve");
  }

  private Problem explain(Bundle bundle, BundleRequirement requirement) {
    String filter =
        requirement.getDirectives().getOrDefault(Namespace.REQUIREMENT_FILTER_DIRECTIVE, "");
    String space = requirement.getNamespace();
    String subject = group(SUBJECT, filter).orElse(space);
    Optional<String> lowest = group(LOWEST, filter);
    if (space.equals("osgi.ee")) {
      return Problem.of(
          title(bundle)
              + " needs Java "
              + lowest.orElse(subject).replaceFirst("\\.0\\.0$", "")
              + ", and this is Java "
              + Runtime.version().feature(),
          "run Hotplate on that Java, or build the bundle for 17");
    }
    String what =
        switch (space) {
          case BundleRevision.PACKAGE_NAMESPACE -> "the package " + subject;
          case BundleRevision.BUNDLE_NAMESPACE, BundleRevision.HOST_NAMESPACE ->
              "the bundle " + subject;
          default -> subject + " (" + space + ")";
        };
    String needs =
        title(bundle)
            + " needs "
            + what
            + lowest.map(version -> " " + version + " or newer").orElse("")
            + group(BELOW, filter).map(version -> ", below " + version).orElse("");
    for (Bundle other : context.getBundles()) {
      for (BundleCapability capability :
          other.adapt(BundleRevision.class).getDeclaredCapabilities(space)) {
        Map<String, Object> attributes = capability.getAttributes();
        if (subject.equals(attributes.get(space))) {
          String holder =
              other.getBundleId() == 0 || other.getSymbolicName().matches("hotplate\\.(api|kit)")
                  ? "Hotplate"
                  : other.getSymbolicName();
          return Problem.of(
              needs
                  + ", and "
                  + holder
                  + " has "
                  + attributes.getOrDefault("version", other.getVersion()),
              "update "
                  + holder
                  + ", or use a build of "
                  + bundle.getSymbolicName()
                  + " that was made for this one");
        }
      }
    }
    if (space.equals(BundleRevision.PACKAGE_NAMESPACE) && subject.matches("javax?\\..*")) {
      return Problem.of(
          needs + ", which this Java lacks",
          "run the portable Hotplate on a whole Java or, if that package is never used, have its author start Import-Package in bnd.bnd with '!"
              + subject
              + ",'");
    }
    return Problem.of(
        needs + ", which is not installed", "install the bundle that provides it first");
  }

  private Optional<Problem> failed(Bundle bundle) {
    return components(bundle)
        .filter(component -> component.state == ComponentConfigurationDTO.FAILED_ACTIVATION)
        .findFirst()
        .map(
            component -> {
              LoggerFactory.getLogger(Diagnosis.class)
                  .info("{} failed to activate: {}", title(bundle), component.failure);
              List<String> trace = String.valueOf(component.failure).lines().toList();
              String cause =
                  trace.stream()
                      .filter(line -> line.startsWith("Caused by: "))
                      .reduce((outer, inner) -> inner)
                      .orElse(trace.get(0));
              return Problem.of(
                  title(bundle)
                      + " failed to activate ("
                      + cause.replaceFirst("^(Caused by: )?([a-z]\\w*\\.)*", "")
                      + ")",
                  "mend it and try again");
            });
  }

  private Optional<Problem> unsatisfied(Bundle bundle) {
    return unmetService(bundle)
        .map(
            service ->
                Problem.of(
                    title(bundle)
                        + " needs the "
                        + simple(service)
                        + " service, which is not running",
                    remedyFor(service)));
  }

  /** What brings a service back: starting its bundle, or the one that that in turn waits for. */
  public String remedyFor(String service) {
    var asked = new HashSet<String>();
    for (String wanted = service; asked.add(wanted) && lastProvider.containsKey(wanted); ) {
      String provider = requireNonNull(lastProvider.get(wanted));
      Optional<String> further =
          Stream.of(context.getBundles())
              .filter(bundle -> provider.equals(bundle.getSymbolicName()))
              .flatMap(bundle -> unmetService(bundle).stream())
              .findFirst();
      if (further.isEmpty()) {
        return "start " + provider;
      }
      wanted = further.get();
    }
    return "install a bundle that offers it";
  }

  private Optional<String> unmetService(Bundle bundle) {
    return components(bundle)
        .flatMap(
            component ->
                Stream.of(component.description.references)
                    .filter(
                        reference ->
                            Stream.of(component.unsatisfiedReferences)
                                .anyMatch(unmet -> unmet.name.equals(reference.name))))
        .map(reference -> reference.interfaceName)
        .findFirst();
  }

  private Stream<ComponentConfigurationDTO> components(Bundle bundle) {
    ServiceComponentRuntime runtime = registry.resident(ServiceComponentRuntime.class);
    return runtime.getComponentDescriptionDTOs(bundle).stream()
        .flatMap(description -> runtime.getComponentConfigurationDTOs(description).stream());
  }

  private static List<ServiceReference<?>> registered(Bundle bundle) {
    ServiceReference<?>[] references = bundle.getRegisteredServices();
    return references == null ? List.of() : List.of(references);
  }

  private static Optional<String> group(Pattern pattern, String filter) {
    Matcher matcher = pattern.matcher(filter);
    return matcher.find() ? Optional.of(matcher.group(1)) : Optional.empty();
  }

  private static String simple(String className) {
    return className.substring(className.lastIndexOf('.') + 1);
  }

  static String title(Bundle bundle) {
    return bundle.getSymbolicName() + " " + bundle.getVersion();
  }
}

package hotplate.packs;

import static java.util.Objects.requireNonNull;

import hotplate.api.content.Content;
import hotplate.api.host.Bundles;
import hotplate.api.index.PackIndexes;
import hotplate.api.pack.Packs;
import hotplate.api.pack.transfer.PackTransfer;
import hotplate.api.settings.Settings;
import hotplate.api.storage.Folders;
import hotplate.packs.index.Fetcher;
import hotplate.packs.index.IndexClient;
import hotplate.packs.index.IndexService;
import hotplate.packs.index.KeptIndexes;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.framework.Version;
import org.osgi.framework.namespace.PackageNamespace;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.resource.Capability;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.resolver.Resolver;

/**
 * Puts the parts together, and offers {@link Content}, {@link Packs}, {@link PackIndexes}, {@link
 * PackTransfer} and {@link PackCheck}.
 */
@Component(
    immediate = true,
    service = {})
public final class PackLoader {
  /** How long a server may send next to nothing. */
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private final BundleContext context;
  private final RunningBundles running;
  private final ExecutorService scanner = Executors.newSingleThreadExecutor(PackLoader::daemon);
  private final List<ServiceRegistration<?>> services;

  /** Reads nothing yet. */
  @Activate
  public PackLoader(BundleContext context, @Reference Folders folders) {
    this.context = context;
    running = new RunningBundles(context);
    context.addBundleListener(running);
    var content = new PackContent(running);
    // The host depends on these services, so the host's is looked up only when used.
    Supplier<Optional<Bundles>> bundles =
        () ->
            Optional.ofNullable(context.getServiceReference(Bundles.class))
                .map(context::getService);
    var packs = new InstalledPacks(folders.packs(), content, bundles, scanner, System::nanoTime);
    var client =
        new IndexClient(
            packs.installer(),
            new Fetcher(PATIENCE),
            () -> service(Resolver.class),
            this::exports,
            folders.cache());
    var indexes =
        new IndexService(
            client,
            () -> new KeptIndexes(service(Settings.class)),
            content,
            work -> daemon(work).start());
    packs.alsoPoll(indexes::poll);
    services =
        List.of(
            context.registerService(IndexClient.class, client, null),
            context.registerService(PackIndexes.class, indexes, null),
            context.registerService(Content.class, content, null),
            context.registerService(Packs.class, packs, null),
            context.registerService(PackTransfer.class, new TransferredPacks(content), null),
            context.registerService(PackCheck.class, new PackCheck(content), null));
  }

  private <T> T service(Class<T> type) {
    return context.getService(requireNonNull(context.getServiceReference(type)));
  }

  /** The versions of the Java packages that each resolved bundle offers. */
  private Map<String, Map<String, List<Version>>> exports() {
    var exports = new HashMap<String, Map<String, List<Version>>>();
    for (Bundle bundle : context.getBundles()) {
      BundleWiring wiring = bundle.adapt(BundleWiring.class);
      if (wiring != null) {
        exports.put(
            bundle.getSymbolicName(),
            wiring.getCapabilities(PackageNamespace.PACKAGE_NAMESPACE).stream()
                .map(Capability::getAttributes)
                .collect(
                    Collectors.groupingBy(
                        each -> String.valueOf(each.get(PackageNamespace.PACKAGE_NAMESPACE)),
                        Collectors.mapping(
                            each ->
                                Version.parseVersion(
                                    String.valueOf(
                                        each.getOrDefault(
                                            PackageNamespace.CAPABILITY_VERSION_ATTRIBUTE, ""))),
                            Collectors.toList()))));
      }
    }
    return exports;
  }

  @Deactivate
  void close() {
    services.forEach(ServiceRegistration::unregister);
    context.removeBundleListener(running);
    scanner.shutdownNow();
  }

  private static Thread daemon(Runnable work) {
    var thread = new Thread(work, "hotplate-packs");
    thread.setDaemon(true);
    thread.setContextClassLoader(null);
    return thread;
  }
}

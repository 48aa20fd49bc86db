package hotplate.packs;

import hotplate.api.content.Content;
import hotplate.api.host.Bundles;
import hotplate.api.online.PackTransfer;
import hotplate.api.pack.Packs;
import hotplate.api.storage.Folders;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/**
 * Puts the parts together, and offers {@link Content}, {@link Packs}, {@link PackTransfer} and
 * {@link PackCheck}.
 */
@Component(
    immediate = true,
    service = {})
public final class PackLoader {
  private final BundleContext context;
  private final RunningBundles running;
  private final ExecutorService scanor = Executors.newSingleThreadExecutor(PackLoader::daemon);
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
    var packs = new InstalledPacks(folders.packs(), content, bundles, scanor, System::nanoTime);
    services =
        List.of(
            context.registerService(Content.class, content, null),
            context.registerService(Packs.class, packs, null),
            context.registerService(PackTransfer.class, new TransferredPacks(content), null),
            context.registerService(PackCheck.class, new PackCheck(content), null));
  }

  @Deactivate
  void close() {
    services.forEach(ServiceRegistration::unregister);
    context.removeBundleListener(running);
    scanor.shutdownNow();
  }

  private static Thread daemon(Runnable work) {
    var thread = new Thread(work, "hotplate-packs");
    thread.setDaemon(true);
    thread.setContextClassLoader(null);
    return thread;
  }
}

package hotplate.net.service;

import hotplate.net.Network;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.bundle.Header;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;

/** Offers the {@link Network}, and closes what is still open when the framework stops. */
@Header(name = Constants.BUNDLE_ACTIVATOR, value = "${@class}")
public final class NetworkActivator implements BundleActivator {
  private @Nullable LazyNetwork network;

  @Override
  public void start(BundleContext context) {
    network =
        new LazyNetwork(
            Path.of(context.getProperty("hotplate.install"), "net"),
            Path.of(context.getProperty("hotplate.scratch"), "natives"));
    context.registerService(Network.class, network, null);
  }

  @Override
  public void stop(BundleContext context) throws Exception {
    if (network != null) {
      network.close();
    }
  }
}

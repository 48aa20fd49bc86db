package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.felix.framework.Felix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;

/** The staged transport under Felix. Its types are the bundle's own, so they are met by name. */
class NetworkServiceIT {
  private static final Path INSTALL = Hotplate.CHECKOUT.resolve("launcher/target/hotplate");

  @Test
  void theServiceLoadsItsLibrariesAndConnects(@TempDir Path folder) throws Exception {
    var felix =
        new Felix(
            Map.of(
                "org.osgi.framework.storage", folder.resolve("felix").toString(),
                "org.osgi.framework.system.packages.extra", SharedPackages.header(),
                "felix.service.urlhandlers", "false",
                "felix.bootdelegation.implicit", "false",
                "hotplate.install", INSTALL.toString(),
                "hotplate.scratch", folder.toString()));
    felix.start();
    try {
      BundleContext context = felix.getBundleContext();
      context.installBundle(INSTALL.resolve("bundles/hotplate-api.jar").toUri().toString());
      Bundle net =
          context.installBundle(INSTALL.resolve("bundles/hotplate-net.jar").toUri().toString());
      net.start();
      Object network = context.getService(net.getRegisteredServices()[0]);
      Class<?> networkType = net.loadClass("hotplate.net.Network");
      Class<?> listenerType = net.loadClass("hotplate.net.Listener");

      Object reach =
          net.loadClass("hotplate.net.Reach$Only")
              .getConstructor(InetSocketAddress.class)
              .newInstance(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      Object listener =
          networkType
              .getMethod("listen", net.loadClass("hotplate.net.Reach"))
              .invoke(network, reach);
      var dialled =
          (Future<?>)
              networkType
                  .getMethod("dial", List.class, byte[].class)
                  .invoke(
                      network,
                      listenerType.getMethod("addresses").invoke(listener),
                      listenerType.getMethod("keyHash").invoke(listener));

      assertThat(dialled.get(30, TimeUnit.SECONDS))
          .isInstanceOf(net.loadClass("hotplate.net.Connection"));
    } finally {
      felix.stop();
      felix.waitForStop(10_000);
    }
  }
}

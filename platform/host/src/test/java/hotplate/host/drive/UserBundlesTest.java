package hotplate.host.drive;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.host.Bundles;
import hotplate.host.BareHost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.BundleException;

class UserBundlesTest {
  private static Path write(Path file, String version) throws IOException {
    var manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    manifest.getMainAttributes().putValue("Bundle-SymbolicName", "stranger");
    manifest.getMainAttributes().putValue("Bundle-Version", version);
    new JarOutputStream(Files.newOutputStream(file), manifest).close();
    return file;
  }

  @Test
  void aFileThatHasChangedIsOfferedOnlyAsItIsNow(@TempDir Path home)
      throws IOException, BundleException {
    try (var bare = new BareHost(home)) {
      Bundles bundles = bare.host().userBundles();
      bundles.offer(write(home.resolve("a.jar"), "1.0.0"));
      Bundles.Offer stale = bundles.offers().get(0);
      bundles.offer(write(home.resolve("a.jar"), "2.0.0"));

      assertThat(bundles.offers()).extracting(Bundles.Offer::version).containsExactly("2.0.0");
      bundles.answer(stale, true);
      assertThat(bundles.list()).isEmpty();
    }
  }
}

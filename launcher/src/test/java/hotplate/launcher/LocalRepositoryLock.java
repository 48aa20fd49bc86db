package hotplate.launcher;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Held by a class whose tests run Maven, two copies of which may clash over a download. It locks a
 * file, since the classes run in two JVMs.
 */
final class LocalRepositoryLock implements BeforeAllCallback, AfterAllCallback {
  private FileChannel file;

  @Override
  public void beforeAll(ExtensionContext context) throws IOException {
    file = FileChannel.open(Hotplate.INSTALL.resolveSibling("maven.lock"), CREATE, WRITE);
    file.lock();
  }

  @Override
  public void afterAll(ExtensionContext context) throws IOException {
    file.close();
  }
}

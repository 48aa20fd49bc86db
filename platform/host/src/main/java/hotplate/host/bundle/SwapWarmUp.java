package hotplate.host.bundle;

import hotplate.api.host.BundleInfo;
import org.osgi.framework.BundleException;
import org.slf4j.LoggerFactory;

/**
 * Checks, installs and loads a twin of a running bundle, and removes it unstarted. None of its code
 * runs, but Java compiles the code that does all that, which shortens the first real swap.
 */
public final class SwapWarmUp {
  private SwapWarmUp() {}

  /** Any thread may call it. */
  public static void on(Candidate running, Installation installation, JarCopies jars) {
    try {
      Jar twin = jars.take(running.jar().copy(), BundleInfo.Source.SWAPPED);
      Candidate candidate = installation.prepare(twin);
      try {
        var unused = twin.sha256();
        candidate.warm();
      } finally {
        candidate.bundle().uninstall();
        twin.discard();
      }
    } catch (RefusedJar | BundleException e) {
      LoggerFactory.getLogger(SwapWarmUp.class).debug("The first swap will be slower", e);
    }
  }
}

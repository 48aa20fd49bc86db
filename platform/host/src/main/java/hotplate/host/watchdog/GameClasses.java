package hotplate.host.watchdog;

import hotplate.api.game.Game;
import hotplate.api.host.BundleInfo;
import hotplate.host.watchdog.hooks.Hooks;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.osgi.framework.Bundle;
import org.osgi.framework.hooks.weaving.WeavingHook;
import org.osgi.framework.hooks.weaving.WovenClass;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.BundleWiring;
import org.slf4j.LoggerFactory;

/**
 * Weaves the classes of games and their extensions as they are loaded, and knows their names.
 * Hotplate's own games are left as they are, unless somebody is working on them.
 */
final class GameClasses implements WeavingHook {
  private static final String HOOKS_IMPORT = Hooks.class.getPackageName() + ";status=internal";

  /** The latest class of a name. An edit changes few, so most need no weaving again. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared whole.
  private record Known(byte[] original, Optional<byte[]> woven, boolean underDevelopment) {}

  private final Function<Bundle, Optional<BundleInfo.Source>> sources;
  private final Map<String, Known> known = new ConcurrentHashMap<>();
  private volatile boolean developing;

  /** Takes where each swappable bundle came from. */
  GameClasses(Function<Bundle, Optional<BundleInfo.Source>> sources) {
    this.sources = sources;
  }

  void develop() {
    developing = true;
  }

  boolean contains(StackTraceElement frame) {
    return known.containsKey(frame.getClassName());
  }

  /** Whether its author is probably watching. */
  boolean isUnderDevelopment(StackTraceElement frame) {
    Known found = known.get(frame.getClassName());
    return developing || (found != null && found.underDevelopment());
  }

  @Override
  public void weave(WovenClass loading) {
    BundleWiring wiring = loading.getBundleWiring();
    Optional<BundleInfo.Source> source = sources.apply(wiring.getBundle());
    // The platform's own classes are asked about too, those that the rest of this needs among them.
    if (source.isEmpty()) {
      return;
    }
    boolean shipped =
        source.get() == BundleInfo.Source.BUILT_IN
            && wiring.getBundle().getSymbolicName().startsWith("hotplate.");
    if ((shipped && !developing) || !isGame(wiring)) {
      return;
    }
    byte[] bytes = loading.getBytes();
    Known before = known.get(loading.getClassName());
    Optional<byte[]> woven =
        before != null && Arrays.equals(before.original(), bytes)
            ? before.woven()
            : woven(loading.getClassName(), bytes);
    known.put(
        loading.getClassName(), new Known(bytes, woven, source.get() == BundleInfo.Source.SWAPPED));
    if (woven.isPresent()) {
      loading.setBytes(woven.get());
      loading.getDynamicImports().add(HOOKS_IMPORT);
    }
  }

  private boolean isGame(BundleWiring wiring) {
    return wiring.getRequiredWires(BundleRevision.PACKAGE_NAMESPACE).stream()
        .anyMatch(
            wire ->
                sources.apply(wire.getProvider().getBundle()).isPresent()
                    || Game.class
                        .getPackageName()
                        .equals(
                            wire.getCapability()
                                .getAttributes()
                                .get(BundleRevision.PACKAGE_NAMESPACE)));
  }

  private static Optional<byte[]> woven(String name, byte[] bytes) {
    try {
      return ClassWeaver.weave(bytes);
    } catch (RuntimeException e) {
      // Too new for ASM, or a method at the limit of size. Java is the judge of a damaged one.
      LoggerFactory.getLogger(GameClasses.class).info("{} is loaded unwatched", name, e);
      return Optional.empty();
    }
  }
}

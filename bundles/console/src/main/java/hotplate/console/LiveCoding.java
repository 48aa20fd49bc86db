package hotplate.console;

import hotplate.api.host.BundleInfo;
import hotplate.api.host.Bundles;
import hotplate.api.host.DevLoop;
import hotplate.api.host.Host;
import java.io.Closeable;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.LoggerFactory;

/** Puts the console, the watcher and the toolchain together for {@code hotplate dev}. */
@Component
public final class LiveCoding implements DevLoop {
  private final Host host;
  private final Bundles bundles;
  private final BundleContext context;
  private final Map<Path, Path> checkout;
  private @Nullable Toolchain toolchain;

  @Activate
  public LiveCoding(BundleContext context, @Reference Host host, @Reference Bundles bundles) {
    this.context = context;
    this.host = host;
    this.bundles = bundles;
    checkout = checkoutProjects();
  }

  @Override
  public Path build(Path project) {
    return toolchain().build(project.toAbsolutePath().normalize()).jarOrThrow();
  }

  @Override
  public Closeable watch(List<Path> projects, boolean quitAtEnd) {
    var watched = new LinkedHashSet<Path>();
    projects.forEach(project -> watched.add(project.toAbsolutePath().normalize()));
    // The compiler warms up on the first, and a game has the most varied code.
    checkout.keySet().stream()
        .filter(each -> Files.exists(each.resolve("src/main/resources/pack")))
        .forEach(watched::add);
    watched.addAll(checkout.keySet());
    Toolchain tools = toolchain();
    Thread watcher = daemon("hotplate-watcher", new SourceWatcher(host, tools, watched));
    daemon(
        "hotplate-console",
        () -> {
          try {
            new GogoConsole(host, System.out, System.err)
                .serve(System.in, quitAtEnd ? "" : "hotplate> ");
          } catch (IOException e) {
            LoggerFactory.getLogger(LiveCoding.class).info("The console's input has closed", e);
          }
          if (quitAtEnd) {
            host.quit();
          }
        });
    return () -> {
      watcher.interrupt();
      tools.close();
    };
  }

  private static Thread daemon(String name, Runnable work) {
    var thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private Toolchain toolchain() {
    if (toolchain == null) {
      toolchain = Toolchain.open(context, checkout);
    }
    return toolchain;
  }

  /**
   * The folder and the built jar of each bundle of the checkout that {@code ./hotplate} was run
   * from.
   */
  private Map<Path, Path> checkoutProjects() {
    var projects = new LinkedHashMap<Path, Path>();
    String root = System.getenv("HOTPLATE_CHECKOUT");
    if (root == null) {
      return projects;
    }
    Map<String, Path> jars =
        bundles.list().stream()
            .filter(bundle -> bundle.source() == BundleInfo.Source.BUILT_IN)
            .collect(Collectors.toMap(BundleInfo::name, BundleInfo::file));
    try (Stream<Path> found = Files.walk(Path.of(root), 2)) {
      for (Path folder :
          found
              .sorted()
              .filter(
                  each ->
                      Files.exists(each.resolve("bnd.bnd"))
                          && Files.exists(each.resolve("src/main")))
              .toList()) {
        var instructions = new Properties();
        instructions.load(new StringReader(Files.readString(folder.resolve("bnd.bnd"))));
        Path jar = jars.get(instructions.getProperty(Constants.BUNDLE_SYMBOLICNAME));
        if (jar != null && !folder.startsWith(Path.of(root, "platform"))) {
          projects.put(folder, jar);
        }
      }
    } catch (IOException e) {
      LoggerFactory.getLogger(LiveCoding.class)
          .warn("{}: its bundles are not watched ({}).", root, e.toString());
    }
    return projects;
  }
}

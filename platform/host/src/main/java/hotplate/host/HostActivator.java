package hotplate.host;

import hotplate.api.storage.AtomicFiles;
import hotplate.api.storage.Folders;
import hotplate.host.bundle.Diagnosis;
import hotplate.host.bundle.Installation;
import hotplate.host.bundle.JarCopies;
import hotplate.host.bundle.RecordedJars;
import hotplate.host.bundle.Registry;
import hotplate.host.cli.CommandLineFront;
import hotplate.host.drive.RunningHost;
import hotplate.host.run.Games;
import hotplate.host.run.HostServices;
import hotplate.host.run.Notices;
import hotplate.host.run.SwapTrials;
import hotplate.host.store.MachineId;
import hotplate.host.store.SaveFolder;
import java.nio.file.Path;
import java.util.function.ToIntFunction;
import org.osgi.annotation.bundle.Header;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;

/** Offers the folders, and the command line as a JDK interface that the launcher can call. */
@Header(name = Constants.BUNDLE_ACTIVATOR, value = "${@class}")
public final class HostActivator implements BundleActivator {
  @Override
  public void start(BundleContext context) {
    var folders =
        new Folders(path(context, "settings"), path(context, "data"), path(context, "cache"));
    context.registerService(Folders.class, folders, null);
    ToIntFunction<String[]> main =
        args -> {
          try (var registry = new Registry(context);
              var host = new RunningHost(context, services(context, registry, folders))) {
            return new CommandLineFront(context, host).execute(args);
          }
        };
    context.registerService(ToIntFunction.class, main, null);
  }

  static HostServices services(BundleContext context, Registry registry, Folders folders) {
    Path scratch = path(context, "scratch");
    var jars = new JarCopies(scratch);
    var diagnosis = new Diagnosis(context, registry);
    var installation = new Installation(context, jars, registry, diagnosis);
    var notices = new Notices();
    var machine = new MachineId(folders.data().resolve("machine-id"));
    return new HostServices(
        registry,
        installation,
        diagnosis,
        jars,
        new RecordedJars(
            path(context, "install").resolve("releases"),
            folders.bundles().resolve("recorded"),
            path(context, "scratch").resolve("held"),
            jars),
        new Games(registry, installation),
        new SwapTrials(installation, notices),
        notices,
        new SaveFolder(folders.saves(), AtomicFiles::write, machine),
        machine,
        folders,
        scratch,
        path(context, "log"));
  }

  private static Path path(BundleContext context, String name) {
    return Path.of(context.getProperty("hotplate." + name));
  }

  @Override
  public void stop(BundleContext context) {}
}

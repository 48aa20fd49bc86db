package hotplate.host.cli;

import hotplate.api.host.BundleInfo;
import hotplate.host.drive.Commands;
import hotplate.host.drive.Result;
import hotplate.host.drive.RunningHost;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Lists the bundles, and marks those from your bundles folder.")
final class BundlesCommand implements Callable<Integer> {
  private record Row(
      String name, String version, String state, String file, boolean user, String trouble) {}

  private final RunningHost host;

  @Option(names = "--json", description = "Prints a JSON array.")
  boolean json;

  BundlesCommand(RunningHost host) {
    this.host = host;
  }

  @Override
  public Integer call() {
    List<BundleInfo> bundles = host.userBundles().list();
    System.out.println(
        json
            ? Result.json(
                bundles.stream()
                    .map(
                        each ->
                            new Row(
                                each.name(),
                                each.version(),
                                each.state(),
                                each.file().toString(),
                                each.source() == BundleInfo.Source.USER,
                                each.trouble()))
                    .toList())
            : Commands.table(bundles));
    return 0;
  }

  @Command(description = "Drops your replacements of built-in bundles, or the one bundle named.")
  void reset(@Parameters(paramLabel = "NAME", arity = "0..1") @Nullable String name) {
    if (name != null) {
      host.userBundles().remove(name);
      System.out.println("Dropped " + name + ".");
      return;
    }
    List<Path> dropped = host.userBundles().reset();
    dropped.forEach(file -> System.out.println("Dropped " + file + "."));
    if (dropped.isEmpty()) {
      System.out.println("No built-in bundle is replaced.");
    }
  }
}

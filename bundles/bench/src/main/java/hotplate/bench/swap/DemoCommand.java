package hotplate.bench.swap;

import hotplate.bench.Services;
import hotplate.gpu.Gpu;
import hotplate.host.offscreen.Offscreen;
import hotplate.host.offscreen.OffscreenRun;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description =
        "Plays both games offscreen, swaps their bundles in mid-play, and saves a sheet of pictures.")
public final class DemoCommand implements Callable<Integer> {
  private static final int WIDTH = 800;
  private static final int HEIGHT = 450;

  private final Services services;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Where the sheet goes; hotplate-demo.png by default.")
  Path out = Path.of("hotplate-demo.png");

  public DemoCommand(Services services) {
    this.services = services;
  }

  @Override
  public Integer call() {
    boolean software = services.require(Gpu.class).device().adapter().software();
    Offscreen offscreen = services.require(Offscreen.class);
    var sheet = new Sheet(WIDTH, HEIGHT);
    boolean same = true;
    for (Showcase described : Showcase.all(offscreen).values()) {
      Showcase showcase = software ? described.withSolverOnlyAtSwaps() : described;
      String swapped = playWithSwaps(offscreen, showcase, sheet);
      String plain;
      try (OffscreenRun run = showcase.start(offscreen, WIDTH, HEIGHT, false)) {
        Showcase.playTo(run, showcase.seconds());
        plain = run.digest();
      }
      same &= plain.equals(swapped);
      System.out.println("  digest with swaps     " + swapped);
      System.out.println(
          "  digest without swaps  "
              + plain
              + (plain.equals(swapped) ? "  (the same)" : "  (DIFFERENT)"));
    }
    sheet.write(out);
    System.out.println("Pictures: " + out.toAbsolutePath());
    return same ? 0 : 1;
  }

  private static String playWithSwaps(Offscreen offscreen, Showcase showcase, Sheet sheet) {
    try (OffscreenRun run = showcase.start(offscreen, WIDTH, HEIGHT, true)) {
      System.out.println(run.title());
      for (Showcase.Swap swap : showcase.swaps()) {
        Showcase.playTo(run, swap.seconds());
        run.clearNotices();
        run.capture();
        OffscreenRun.Swap record = Showcase.swapNext(offscreen, run, swap.bundle(), swap.broken());
        String line =
            String.format(
                Locale.ROOT,
                "%s %s %s %s: %.0f ms",
                swap.broken() ? "a broken jar" : record.bundle(),
                swap.broken() ? record.outcome() : record.version(),
                swap.broken() ? "to " + record.bundle() + " " + record.version() : record.outcome(),
                swap.moment(),
                record.ms());
        System.out.printf(Locale.ROOT, "  %4.1f s  %s%n", swap.seconds(), line);
        sheet.add(run, line);
      }
      Showcase.playTo(run, showcase.seconds());
      return run.digest();
    }
  }
}

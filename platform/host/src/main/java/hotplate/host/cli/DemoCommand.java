package hotplate.host.cli;

import hotplate.gpu.Gpu;
import hotplate.host.drive.Run;
import hotplate.host.drive.RunningHost;
import hotplate.host.run.Residents;
import hotplate.host.run.SwapRecord;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description =
        "Plays both games offscreen, swaps their bundles in mid-play, and saves a sheet of pictures.")
final class DemoCommand implements Callable<Integer> {
  private static final int WIDTH = 800;
  private static final int HEIGHT = 450;

  private final Residents residents;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Where the sheet goes; hotplate-demo.png by default.")
  Path out = Path.of("hotplate-demo.png");

  DemoCommand(RunningHost host) {
    residents = host.residents();
  }

  @Override
  public Integer call() {
    residents.registry().resident(Gpu.class).prepare();
    var sheet = new Sheet(WIDTH, HEIGHT);
    boolean same = true;
    for (Showcase showcase : Showcase.all(residents)) {
      System.out.println(residents.games().require(showcase.launch().game()).info().title());
      String swapped = playWithSwaps(showcase, sheet);
      String plain;
      try (Run run = showcase.start(residents, WIDTH, HEIGHT, false)) {
        Showcase.playTo(run, showcase.seconds());
        plain = run.result().digest();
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

  private String playWithSwaps(Showcase showcase, Sheet sheet) {
    try (Run run = showcase.start(residents, WIDTH, HEIGHT, true)) {
      for (Showcase.Swap swap : showcase.swaps()) {
        Showcase.playTo(run, swap.seconds());
        residents.notices().clear();
        run.engine().pictures().draw(1);
        SwapRecord record = Showcase.swapNext(residents, run, swap.bundle(), swap.broken());
        String line =
            String.format(
                Locale.ROOT,
                "%s %s %s %s: %.0f ms",
                swap.broken() ? "a broken jar" : record.bundle(),
                swap.broken() ? record.outcome().words() : record.version(),
                swap.broken()
                    ? "to " + record.bundle() + " " + record.version()
                    : record.outcome().words(),
                swap.moment(),
                record.ms());
        System.out.printf(Locale.ROOT, "  %4.1f s  %s%n", swap.seconds(), line);
        sheet.add(run.engine().pictures(), line);
      }
      Showcase.playTo(run, showcase.seconds());
      return run.result().digest();
    }
  }
}

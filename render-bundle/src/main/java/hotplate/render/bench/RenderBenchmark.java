package hotplate.render.bench;

import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.host.Host;
import hotplate.api.problem.ProblemException;
import hotplate.api.render.Quality;
import hotplate.api.render.RenderOptions;
import hotplate.api.render.Renderer;
import hotplate.api.render.Screen;
import hotplate.gpu.Display;
import hotplate.gpu.Gpu;
import hotplate.gpu.Window;
import hotplate.render.pass.Preset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times frames of each scene that is named. */
@Command(description = "Times frames: in all, on the CPU, and pass by pass on the GPU.")
final class RenderBenchmark implements Callable<Integer> {
  /** The scenes, each with the size and quality that its figure is stated at. */
  enum Subject {
    EFFECTS("1920x1080", Quality.HIGH),
    PLAY("1280x720", Quality.AUTO),
    INSTANCES("1280x720", Quality.MINIMAL),
    CUBES("1280x720", Quality.MINIMAL);

    final String size;
    final Quality quality;

    Subject(String size, Quality quality) {
      this.size = size;
      this.quality = quality;
    }
  }

  private static final Pattern SIZE = Pattern.compile("(\\d{1,5})[xX×](\\d{1,5})");

  private final Renderer renderer;
  private final Host host;
  private final Gpu gpu;
  private final Display display;

  @Parameters(
      paramLabel = "SCENE",
      description = {
        "All by default.",
        "effects: two-player Code Bread, every effect and a classic 256x256 air step.",
        "play: its first shift, three ticks a frame, at the device's own preset.",
        "instances: 100,000 moving cubes.",
        "cubes: 10,000 of them."
      })
  List<Subject> subjects = new ArrayList<>();

  @Option(names = "--size", paramLabel = "WxH", description = "In place of each scene's own size.")
  @Nullable String size;

  @Option(
      names = "--quality",
      paramLabel = "PRESET",
      description = "auto, minimal, low, medium or high, in place of each scene's own.")
  @Nullable Quality quality;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "How long each scene warms up, and is then measured; 3 by default.")
  double seconds = 3;

  @Option(names = "--window", description = "Draws in a window, without vsync, and not offscreen.")
  boolean window;

  @Option(names = "--json", description = "Prints a line of JSON for each result.")
  boolean json;

  RenderBenchmark(Renderer renderer, Host host, Gpu gpu, Display display) {
    this.renderer = renderer;
    this.host = host;
    this.gpu = gpu;
    this.display = display;
  }

  @Override
  public Integer call() {
    if (!(seconds >= 0 && seconds <= 600)) {
      throw new ProblemException("--seconds is " + seconds, "make it 0 to 600");
    }
    for (Subject subject : subjects.isEmpty() ? List.of(Subject.values()) : subjects) {
      Timing timing = measure(subject);
      System.out.println(json ? timing.json() : timing.text());
    }
    return 0;
  }

  private Timing measure(Subject subject) {
    Matcher sides = SIZE.matcher(Objects.requireNonNullElse(size, subject.size));
    if (!sides.matches()) {
      throw new ProblemException("--size is " + size, "give a width and a height, as in 1280x720");
    }
    int width = Integer.parseInt(sides.group(1));
    int height = Integer.parseInt(sides.group(2));
    Quality wanted = Objects.requireNonNullElse(quality, subject.quality);
    Quality inAWindow = Preset.choose(wanted, gpu.device().adapter().kind(), true).quality();
    var options = new RenderOptions(window ? wanted : inAWindow, false, 1);
    String name = subject.name().toLowerCase(Locale.ROOT);
    if (!window) {
      try (Workload workload = open(subject);
          Screen screen = renderer.openOffscreen(width, height, options)) {
        return Timing.measure(name, width + "x" + height, screen, workload, () -> {}, seconds);
      }
    }
    try (Workload workload = open(subject);
        Window shown = display.open("Hotplate: " + name, width, height);
        Screen screen = renderer.openWindow(options)) {
      String pixels = shown.widthPixels() + "x" + shown.heightPixels();
      return Timing.measure(name, pixels, screen, workload, () -> shown.pump(0), seconds);
    }
  }

  private Workload open(Subject subject) {
    return switch (subject) {
      case EFFECTS -> new Crew(codeBread(Map.of("shift", "codebread:bench"), "vulkan"), 1, true);
      case PLAY -> new Crew(codeBread(Map.of(), ""), 3, false);
      case INSTANCES -> new Cubes(100_000);
      case CUBES -> new Cubes(10_000);
    };
  }

  private Game codeBread(Map<String, String> options, String fluid) {
    return host.openDetached(new Launch("codebread", options, 2, 0, 1), fluid);
  }
}

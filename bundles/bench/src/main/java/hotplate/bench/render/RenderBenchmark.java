package hotplate.bench.render;

import hotplate.api.content.Content;
import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.host.Host;
import hotplate.api.problem.ProblemException;
import hotplate.api.render.Quality;
import hotplate.api.render.RenderOptions;
import hotplate.api.render.Renderer;
import hotplate.api.render.Screen;
import hotplate.bench.Services;
import hotplate.bench.report.Report;
import hotplate.gpu.Adapter;
import hotplate.gpu.Display;
import hotplate.gpu.Gpu;
import hotplate.gpu.Window;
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
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times frames of each scene that is named. */
@Command(description = "Times frames: in all, on the CPU, and pass by pass on the GPU.")
public final class RenderBenchmark implements Callable<Integer> {
  /** The scenes, each with the size and quality that its figure is stated at. */
  enum Subject {
    EFFECTS("1920x1080", Quality.HIGH),
    PLAY("1280x720", Quality.AUTO),
    SPRITES("1280x720", Quality.MINIMAL),
    CROWD("1280x720", Quality.MINIMAL),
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

  private final Services services;
  @Mixin private final Report report;

  @Parameters(
      paramLabel = "SCENE",
      description = {
        "All by default.",
        "effects: two-player Code Bread, every effect and a classic 256x256 air step.",
        "play: its first shift, three ticks a frame, at the device's own preset.",
        "sprites: 100,000 moving sprites.",
        "crowd: 1,000 characters of 30 joints, each blending two clips.",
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

  public RenderBenchmark(Services services, Report report) {
    this.services = services;
    this.report = report;
  }

  @Override
  public Integer call() {
    if (!(seconds >= 0 && seconds <= 600)) {
      throw new ProblemException("--seconds is " + seconds, "make it 0 to 600");
    }
    for (Subject subject : subjects.isEmpty() ? List.of(Subject.values()) : subjects) {
      report.print(measure(subject));
    }
    return 0;
  }

  private FrameTiming measure(Subject subject) {
    Matcher sides = SIZE.matcher(Objects.requireNonNullElse(size, subject.size));
    if (!sides.matches()) {
      throw new ProblemException("--size is " + size, "give a width and a height, as in 1280x720");
    }
    int width = Integer.parseInt(sides.group(1));
    int height = Integer.parseInt(sides.group(2));
    Quality wanted = Objects.requireNonNullElse(quality, subject.quality);
    if (wanted == Quality.AUTO && !window) {
      wanted = windowQuality(services.require(Gpu.class).device().adapter().kind());
    }
    var options = new RenderOptions(wanted, false, 1);
    Renderer renderer = services.require(Renderer.class);
    String name = subject.name().toLowerCase(Locale.ROOT);
    if (!window) {
      try (Workload workload = open(subject);
          Screen screen = renderer.openOffscreen(width, height, options)) {
        return FrameTiming.measure(name, width + "x" + height, screen, workload, () -> {}, seconds);
      }
    }
    try (Workload workload = open(subject);
        Window shown = services.require(Display.class).open("Hotplate: " + name, width, height);
        Screen screen = renderer.openWindow(options)) {
      String pixels = shown.widthPixels() + "x" + shown.heightPixels();
      return FrameTiming.measure(name, pixels, screen, workload, () -> shown.pump(0), seconds);
    }
  }

  /** What a window starts at. Offscreen, a renderer would take its best preset on any device. */
  private static Quality windowQuality(Adapter.Kind device) {
    return switch (device) {
      case DISCRETE -> Quality.HIGH;
      case INTEGRATED, VIRTUAL, OTHER -> Quality.MEDIUM;
      case SOFTWARE -> Quality.LOW;
    };
  }

  private Workload open(Subject subject) {
    return switch (subject) {
      case EFFECTS ->
          new PacingPlayers(codeBread(Map.of("shift", "codebread:bench"), "vulkan"), 1, true);
      case PLAY -> new PacingPlayers(codeBread(Map.of(), ""), 3, false);
      case SPRITES -> new Sprites(services.require(Content.class));
      case CROWD -> new Crowd(services.require(Content.class));
      case INSTANCES -> new Cubes(100_000);
      case CUBES -> new Cubes(10_000);
    };
  }

  private Game codeBread(Map<String, String> options, String fluid) {
    return services
        .require(Host.class)
        .openDetached(new Launch("codebread", options, 2, 0, 1), fluid);
  }
}

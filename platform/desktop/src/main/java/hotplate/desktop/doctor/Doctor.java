package hotplate.desktop.doctor;

import hotplate.api.audio.AudioOutput;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.settings.Settings;
import hotplate.api.storage.Folders;
import hotplate.desktop.doctor.Finding.Verdict;
import hotplate.desktop.window.DisplayInfo;
import hotplate.desktop.window.GlfwDisplay;
import hotplate.gpu.Adapter;
import hotplate.gpu.Gpu;
import hotplate.gpu.VulkanException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Reports what this machine offers. It ends with status 1 if Hotplate cannot draw or save. */
@Command(
    name = "doctor",
    description =
        "Checks Java, Vulkan, the display, sound, gamepads and folders, and says how to fill each"
            + " gap.")
public final class Doctor implements Callable<Integer> {
  private final Gpu gpu;
  private final GlfwDisplay display;
  private final Settings settings;
  private final Folders folders;
  private final Optional<AudioOutput> audio;

  @SuppressWarnings("NullAway.Init") // picocli sets it.
  @Spec
  private CommandSpec spec;

  /** Looks at nothing until it is called. */
  public Doctor(
      Gpu gpu,
      GlfwDisplay display,
      Settings settings,
      Folders folders,
      Optional<AudioOutput> audio) {
    this.gpu = gpu;
    this.display = display;
    this.settings = settings;
    this.folders = folders;
    this.audio = audio;
  }

  @Override
  public Integer call() {
    List<Finding> findings = new ArrayList<>(List.of(java()));
    findings.addAll(vulkan());
    findings.addAll(desktop());
    findings.add(sound());
    findings.add(folder("Settings", folders.settings(), settings.file(), Verdict.FAIL));
    for (Problem problem : settings.problems()) {
      findings.add(Finding.of("Settings", Verdict.NOTE, problem));
    }
    findings.add(folder("Saves", folders.saves(), folders.saves(), Verdict.FAIL));
    findings.add(folder("Packs", folders.packs(), folders.packs(), Verdict.NOTE));
    findings.add(folder("Bundles", folders.bundles(), folders.bundles(), Verdict.NOTE));
    findings.add(folder("Logs", folders.logs(), folders.logs(), Verdict.NOTE));
    findings.add(folder("Cache", folders.cache(), folders.cache(), Verdict.NOTE));

    PrintWriter out = spec.commandLine().getOut();
    for (Finding finding : findings) {
      String verdict = finding.verdict().name().toLowerCase(Locale.ROOT);
      out.printf("%-5s %-10s %s%n", verdict, finding.topic(), finding.text());
      if (!finding.remedy().isEmpty()) {
        out.printf("%16s -> %s%n", "", finding.remedy());
      }
    }
    out.flush();
    return findings.stream().anyMatch(finding -> finding.verdict() == Verdict.FAIL) ? 1 : 0;
  }

  private static Finding java() {
    return Finding.ok(
        "Java",
        "%s (%s) on %s %s, %d cores"
            .formatted(
                System.getProperty("java.version"),
                System.getProperty("java.vendor"),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors()));
  }

  private List<Finding> vulkan() {
    Adapter used;
    try {
      used = gpu.device().adapter();
    } catch (ProblemException e) {
      return List.of(Finding.of("Vulkan", Verdict.FAIL, e.problems().get(0)));
    } catch (VulkanException e) {
      return List.of(
          new Finding("Vulkan", Verdict.FAIL, String.valueOf(e.getMessage()), "update the driver"));
    }
    List<Finding> findings = new ArrayList<>();
    for (Adapter adapter : gpu.adapters()) {
      findings.add(adapter(adapter, adapter.equals(used)));
    }
    findings.add(
        gpu.canValidate()
            ? Finding.ok("Validation", "the layers for --validate are installed")
            : Finding.note(
                "Validation",
                "the layers are not installed; only --validate and the tests need them",
                "install vulkan-validationlayers (Debian, Ubuntu) or the Vulkan SDK"));
    return findings;
  }

  private static Finding adapter(Adapter adapter, boolean used) {
    String text =
        "%s: %s, Vulkan %s%s%s"
            .formatted(
                adapter.name(),
                adapter.kind().name().toLowerCase(Locale.ROOT),
                adapter.vulkanVersion(),
                adapter.driver().isEmpty() ? "" : ", " + adapter.driver(),
                used ? " (in use)" : "");
    if (!adapter.usable()) {
      return Finding.note(
          "Vulkan", text + "; lacks " + String.join(" and ", adapter.lacks()), "update its driver");
    }
    return used && adapter.software()
        ? Finding.note(
            "Vulkan", text, "if there is a graphics card, install its driver for a faster picture")
        : Finding.ok("Vulkan", text);
  }

  private List<Finding> desktop() {
    DisplayInfo desktop;
    try {
      desktop = display.describe();
    } catch (ProblemException e) {
      return List.of(
          Finding.of("Display", Verdict.NOTE, e.problems().get(0)),
          Finding.note("Gamepads", "not looked for, as there is no display", ""));
    }
    List<Finding> findings = new ArrayList<>();
    findings.add(
        Finding.ok("Display", desktop.system() + ": " + String.join(", ", desktop.screens())));
    for (DisplayInfo.Controller controller : desktop.controllers()) {
      findings.add(
          controller.mapped()
              ? Finding.ok("Gamepads", controller.name())
              : Finding.note(
                  "Gamepads",
                  controller.name() + " has no known button layout",
                  "add its SDL mapping to " + display.mappingsFile()));
    }
    if (desktop.controllers().isEmpty()) {
      findings.add(Finding.note("Gamepads", "none", "plug one in at any time, or use the keys"));
    }
    return findings;
  }

  private Finding sound() {
    if (audio.isEmpty()) {
      return Finding.note(
          "Sound", "the bundle hotplate.audio is not running", "run `hotplate bundles reset`");
    }
    return audio
        .get()
        .deviceName()
        .map(name -> Finding.ok("Sound", name))
        .orElse(
            Finding.note(
                "Sound",
                "no device, so the games are silent",
                "connect speakers or headphones, and check the system's sound settings"));
  }

  /** A folder that is not there yet will do if it can be made. */
  private static Finding folder(String topic, Path folder, Path shown, Verdict ifUnusable) {
    Path existing = folder.toAbsolutePath();
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    if (Files.isDirectory(existing) && Files.isWritable(existing)) {
      return Finding.ok(topic, shown.toString());
    }
    return new Finding(
        topic,
        ifUnusable,
        shown + " cannot be written",
        "make " + existing + " a writable folder, or set HOTPLATE_HOME to one");
  }
}

package hotplate.desktop.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.storage.Folders;
import hotplate.desktop.input.InputRouter;
import hotplate.desktop.settings.SavedSettings;
import hotplate.desktop.window.GlfwDisplay;
import hotplate.gpu.Gpu;
import hotplate.gpu.libc.NativeVariable;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class DoctorTest {
  private final StringWriter report = new StringWriter();
  @TempDir Path home;

  private int examine() {
    SavedSettings settings = new SavedSettings(home, List::of);
    try (Gpu gpu = Gpu.standalone(false)) {
      GlfwDisplay display =
          new GlfwDisplay(gpu, settings, new InputRouter(settings, settings), Map.of());
      Doctor doctor = new Doctor(gpu, display, settings, Folders.under(home), Optional.empty());
      return new CommandLine(doctor).setOut(new PrintWriter(report)).execute();
    }
  }

  @Test
  void gapsThatHotplateRunsWithAreNotesWithARemedy() throws IOException {
    Files.writeString(home.resolve("settings.toml"), "volume = 11");
    assertThat(examine()).isZero();
    assertThat(report.toString())
        .containsPattern("ok +Java +\\d+")
        .containsPattern("Vulkan .*\\(in use\\)")
        .containsPattern("note +Display .*\\R +-> start Hotplate from a desktop")
        .containsPattern("note +Settings .*settings.toml:1: .*volume.*\\R +-> choose a number")
        .contains("Sound", "Gamepads", home.resolve("saves").toString());
  }

  @Test
  void noDriverFailsAndSaysWhatToInstall() {
    String none = home.resolve("none.json").toString();
    try (var old = new NativeVariable("VK_ICD_FILENAMES", none);
        var recent = new NativeVariable("VK_DRIVER_FILES", none)) {
      assertThat(examine()).isOne();
    }
    assertThat(report.toString()).containsPattern("fail +Vulkan .*\\R.*mesa-vulkan-drivers");
  }

  @Test
  void nowhereToSaveFails() throws IOException {
    Files.createFile(home.resolve("saves"));
    assertThat(examine()).isOne();
    assertThat(report.toString()).containsPattern("fail +Saves .*\\R.*HOTPLATE_HOME");
  }
}

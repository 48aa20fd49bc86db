package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Sound as it arrives at PulseAudio. */
class SoundServerCheck extends PlatformCheck {
  @Test
  void speakersThatComeLateOrComeBackAreUsedUnderTheProgramsName() throws IOException {
    try (var desktop = new Desktop("320x180");
        var pulse = new PulseAudio(folder.resolve("pulse"))) {
      hotplate
          .with("DISPLAY", desktop.display())
          .with("PULSE_SERVER", pulse.address())
          .with("ALSOFT_DRIVERS", "pulse");
      try (Running game = hotplate.start("dev qubi --seconds 3000")) {
        game.awaitError("There is no sound device");

        String first = pulse.plugIn("first");
        awaitSound(game, pulse, "first");
        assertThat(pulse.control("list sink-inputs")).contains("application.name = \"Hotplate\"");

        pulse.control("unload-module " + first);
        game.awaitError("The sound device has gone");
        pulse.plugIn("second");
        awaitSound(game, pulse, "second");

        game.type("quit");
        assertThat(game.finish().ok().err().lines())
            .as("no line for each attempt")
            .hasSizeLessThan(7);
      }
    }
  }

  private static void awaitSound(Running game, PulseAudio pulse, String speakers) {
    Hotplate.eventually(
        () -> {
          game.type("tap 1 right; tap 1 undo");
          return pulse.peak(speakers);
        },
        peak -> peak > 0.01);
  }
}

package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Bad jars, and a failure at each step of a swap: the result is the old state or the new. */
class RollbackIT extends WholeProduct {
  private static final String TAPS = "0.2 tap 1 use\n1.2 tap 1 use\n2.2 tap 1 use";

  @BeforeEach
  void installProbe() throws IOException, NoSuchAlgorithmException {
    jars.trust(hotplate, jars.probe("1.0.0", "none"));
  }

  private Hotplate.Exit play(String options, String... lines) throws IOException {
    return hotplate.run(
        "play probe --headless --json "
            + options
            + " --script "
            + hotplate.write("s.txt", TAPS, String.join("\n", lines)));
  }

  private static void assertState(JsonNode result, int ticks, String version) {
    assertThat(result.get("state"))
        .isEqualTo(
            Hotplate.parse(
                "{\"ticks\":%d,\"presses\":3,\"version\":\"%s\"}".formatted(ticks, version)));
  }

  @Test
  void whatIsNoWholeBundleIsRefused() throws IOException, InterruptedException {
    byte[] whole = Files.readAllBytes(folder.resolve(jars.probe("2.0.0", "none")));
    Files.write(folder.resolve("cut.jar"), Arrays.copyOf(whole, whole.length / 2));
    Files.write(folder.resolve("empty.jar"), new byte[0]);
    whole[whole.length / 2] ^= 1;
    Files.write(folder.resolve("flipped.jar"), whole);
    assertThat(
            new ProcessBuilder("mkfifo", folder.resolve("stalled.jar").toString())
                .start()
                .waitFor())
        .isZero();

    JsonNode result =
        play(
                "--seconds 3",
                "1 swap cut.jar",
                "1 swap empty.jar",
                "1 swap flipped.jar",
                "1 swap stalled.jar",
                "1 swap gone.jar",
                "1 swap " + jars.plain(),
                "1 update probe " + jars.next("qubi"),
                "1 swap " + jars.next("host"),
                "1 swap " + jars.probe("2.0.1", "none", "Import-Package", "org.osgi.framework"))
            .json();

    assertThat(swaps(result, "outcome")).hasSize(9).containsOnly("refused");
    assertThat(swaps(result, "reason"))
        .zipSatisfy(
            List.of(
                "cut short",
                "empty",
                "damaged",
                "not a plain file",
                "no such file",
                "no bundle",
                "hotplate.qubi, not probe",
                "part of the platform",
                "manifest is faulty"),
            (reason, words) -> assertThat(reason).contains(words));
    assertThat(swaps(result, "version").get(0)).isEqualTo("1.0.0");
    assertState(result, 180, "1.0.0");
  }

  @Test
  void aJarThatFailsAtAnyStepLeavesTheOldVersionPlaying() throws IOException {
    Hotplate.Exit exit =
        play(
            "--seconds 4 --size 64x64 --validate",
            "0.5 swap "
                + jars.probe(
                    "2.0.0", "none", "Import-Package", "hotplate.api.fluid;version=\"[1.2,2)\""),
            "0.5 swap " + jars.probe("2.0.1", "none", "Require-Bundle", "nowhere"),
            "0.5 swap " + jars.probe("2.0.2", "start"),
            "0.5 swap " + jars.probe("2.0.3", "none", "Service-Component", "throwing.xml"),
            "0.5 swap " + jars.probe("2.0.4", "no-service"),
            "0.5 swap " + jars.probe("2.0.5", "restore"),
            "0.5 swap " + jars.probe("2.0.6", "describe"),
            "0.5 swap " + jars.without("render", "shaders/.*"),
            // It throws in the last tick of its trial, after presses, and with another swap on top.
            "0.5 swap " + jars.probe("2.0.7", "tick-210"),
            "1.5 swap " + jars.next("scheduler"));

    assertThat(swaps(exit.json(), "outcome").subList(0, 9)).containsOnly("rolled back");
    assertThat(swaps(exit.json(), "version"))
        .endsWith(Jars.builtInVersion("render"), "1.0.0", Jars.NEXT)
        .startsWith(Collections.nCopies(7, "1.0.0").toArray(String[]::new));
    assertThat(swaps(exit.json(), "reason"))
        .zipSatisfy(
            List.of(
                "probe 2.0.0 needs the package hotplate.api.fluid 1.2.0 or newer, below 2.0.0, and Hotplate has 1.1.0; update Hotplate",
                "needs the bundle nowhere, which is not installed",
                "planted in start",
                "planted in a component",
                "no longer offers its GameProvider",
                "planted in restore",
                "planted in describe",
                "hotplate.render 1.0.2",
                "planted in tick-210",
                ""),
            (reason, words) -> assertThat(reason).contains(words));
    assertThat(exit.err()).contains("Rolled back to probe 1.0.0").doesNotContain("\tat ");
    assertState(exit.json(), 240, "1.0.0");
  }

  @Test
  void anOldVersionThatFailsOnItsWayOutLosesNothing() throws IOException {
    JsonNode result =
        play(
                "--seconds 3",
                "0.5 swap " + jars.probe("2.0.0", "snapshot-90"),
                "1.5 swap " + jars.probe("2.0.1", "close"),
                "2 swap " + jars.probe("2.0.2", "stop"),
                "2.5 swap " + jars.probe("0.9.0", "none"))
            .json();

    assertThat(swaps(result, "outcome")).hasSize(4).containsOnly("swapped");
    assertState(result, 180, "0.9.0");
  }

  @Test
  void aNewVersionMigratesTheSnapshotAndTheOldOneIsRefusedIt() throws IOException {
    JsonNode result =
        play(
                "--seconds 3",
                "0.5 swap " + jars.probe("2.0.0", "format-2"),
                "1.5 swap " + jars.probe("1.0.0", "none"))
            .json();

    assertThat(swaps(result, "outcome")).containsExactly("swapped", "rolled back");
    assertThat(swaps(result, "reason").get(1)).contains("format 2");
    assertState(result, 180, "2.0.0");
  }

  @Test
  void aGameThatThrowsLaterIsPausedUntilItIsMended() throws IOException {
    String broken = "0.1 swap " + jars.probe("2.0.0", "tick-400");
    Hotplate.Exit paused = play("--seconds 8", broken);
    assertThat(paused.status()).isEqualTo(1);
    assertThat(paused.err())
        .contains("probe 2.0.0 failed", "planted in tick-400", "paused", ".log");
    assertState(Hotplate.parse(paused.out()), 399, "2.0.0");

    assertState(
        play("--seconds 8", broken, "7.5 swap " + jars.probe("2.0.1", "none")).json(),
        480,
        "2.0.1");
  }

  @Test
  void playGoesOnWithAFreshDeviceWhenTheGpuIsLost() throws IOException {
    Hotplate.Exit exit =
        play("--seconds 8 --size 64x64 --validate", "0.1 swap " + jars.probe("2.0.0", "lose-gpu"));

    assertThat(exit.err()).contains("The GPU was lost");
    assertState(exit.json(), 480, "2.0.0");
  }

  @Test
  void aVersionThatCannotRestoreItsOwnSnapshotIsRolledBack() throws IOException {
    JsonNode result = play("--seconds 3", "0.5 swap " + jars.probe("2.0.0", "restore-127")).json();

    assertThat(swaps(result, "outcome")).containsExactly("rolled back");
    assertThat(swaps(result, "reason").get(0)).contains("planted in restore-127");
    assertState(result, 180, "1.0.0");
  }

  @Test
  void aTrialOutlivesKeyframesInANewerFormat() throws IOException {
    JsonNode result =
        play("--seconds 4", "0.5 swap " + jars.probe("2.0.0", "format-2,tick-200")).json();

    assertThat(swaps(result, "outcome")).containsExactly("rolled back");
    assertState(result, 240, "1.0.0");
  }

  @Test
  void anUpdateThatThrowsAtItsFirstTickGivesWayToTheJarBeforeIt() throws IOException {
    byte[] good = Files.readAllBytes(hotplate.home().resolve("bundles/probe.jar"));
    hotplate.run("pack install --trust " + jars.probe("2.0.0", "tick-1")).ok();
    hotplate.run("pack install --trust " + jars.probe("2.0.1", "format-2,tick-1")).ok();
    // Another game's ticks prove nothing about this one.
    hotplate.run("play qubi --headless --seconds 4").ok();

    Hotplate.Exit first = play("--seconds 3");

    assertState(first.json(), 180, "1.0.0");
    assertThat(first.err()).contains("Rolled back to probe 1.0.0", "probe.failed");
    assertThat(hotplate.home().resolve("bundles/probe.jar")).hasBinaryContent(good);
    assertThat(play("--seconds 3").ok().err()).isEmpty();
  }

  @Test
  void anUpdateThatHasPlayedStaysAndTheJarBeforeItGoes() throws IOException {
    hotplate.run("pack install --trust " + jars.probe("2.0.0", "none")).ok();
    assertThat(hotplate.home().resolve("bundles/previous/probe.jar")).exists();

    assertState(play("--seconds 3").json(), 180, "2.0.0");

    assertThat(hotplate.home().resolve("bundles/previous")).isEmptyDirectory();
  }
}

package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hotplate.testkit.network.NetworkNamespace;
import java.io.IOException;
import java.nio.file.Files;
import java.security.NoSuchAlgorithmException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Real key presses in a real window. The product has a network of its own, since a press that
 * misses its row could choose to host or to browse.
 */
class WindowIT extends WholeProduct {
  private Desktop desktop;
  private NetworkNamespace network;

  @BeforeEach
  void openDesktop() throws IOException {
    desktop = new Desktop();
    network = NetworkNamespace.create();
    hotplate.with("DISPLAY", desktop.display()).in(network);
  }

  @AfterEach
  void closeDesktop() {
    network.close();
    desktop.close();
  }

  @Test
  void fromTheMenuIntoQubiToAWinAndBackIntoCodeBread() throws IOException {
    try (Running menu = hotplate.start()) {
      hotplate.awaitLog("The first frame is shown");
      desktop.press("Return");
      desktop.awaitTitle("Hotplate: qubi - First slide");
      desktop.press("Right", "s");
      // A press before the win has played out does nothing.
      desktop.pressUntilTitle("Return", "Hotplate: qubi - (?!First slide).+");
      // To the list of levels, and on to the menu.
      desktop.pressUntilTitle("BackSpace", "Hotplate");
      // To Quit, and round past Continue and qubi.
      desktop.press("BackSpace", "Down", "Down", "Down", "Return");
      desktop.awaitTitle("Hotplate: Code Bread.*");
      assertThat(menu.interrupt().err()).doesNotContain("Exception", "crashed");
    }
    assertThat(hotplate.home().resolve("saves/qubi/autosave.save")).exists();
  }

  @Test
  @Tag("full")
  void aKilledGameGoesOnFromItsAutosaveAndSwapsKeepTheWindow() throws IOException {
    hotplate.write("a.level", RED_ON_TOP);
    try (Running unused = hotplate.start("play qubi --level a.level --size 400x225")) {
      desktop.awaitTitle("Hotplate: qubi - Red on top");
      desktop.press("d");
      Hotplate.eventually(
          () -> hotplate.run("play qubi --load autosave --headless --seconds 1 --json").out(),
          saved -> saved.contains("\"moves\":1"));
    }
    hotplate.write(
        "s.txt",
        "0.1 tap 1 down",
        "0.2 swap " + jars.next("render"),
        "0.3 swap " + jars.next("assets"),
        "0.4 stop render",
        "0.5 start render");

    JsonNode result =
        hotplate
            .run(
                "play qubi --load autosave --size 400x225 --script s.txt --seconds 1.5 --validate --json")
            .json();

    assertThat(swaps(result, "outcome")).containsExactly("swapped", "swapped");
    assertThat(cube(result)).isEqualTo("3 1 green 2 false");
  }

  @Test
  @Tag("full")
  void aReplayIsWatchedFromTheMenuWithItsTimelineAndStoresNothing() throws IOException {
    hotplate.write("s.txt", "0.1 tap 1 right", "0.2 tap 1 down", "2 tap 1 use");
    new Hotplate(folder)
        .run(
            "play qubi --headless --seconds 100 --script s.txt --record home/replays/qubi/a.replay")
        .ok();
    Files.move(hotplate.home().resolve("saves"), folder.resolve("elsewhere"));

    try (Running menu = hotplate.start()) {
      hotplate.awaitLog("The first frame is shown");
      desktop.press("Down", "Down", "Down", "Down", "Return", "Return", "Return");
      desktop.awaitTitle("Hotplate: qubi - .+");
      desktop.press("End");
      desktop.awaitTitle("Hotplate: qubi - (?!First slide).+");
      desktop.press("Home");
      desktop.awaitTitle("Hotplate: qubi - First slide");
      desktop.press("Escape");
      desktop.awaitTitle("Hotplate");
      assertThat(menu.interrupt().err()).doesNotContain("Exception", "crashed", "diverges");
    }
    assertThat(hotplate.home().resolve("saves/qubi")).doesNotExist();
  }

  @Test
  @Tag("full")
  void afterAStartThatDidNotFinishTheNextHoldsBackWhatTheUserAdded()
      throws IOException, NoSuchAlgorithmException {
    jars.trust(hotplate, jars.probe("1.0.0", "halt"));
    assertThat(hotplate.run().status()).isEqualTo(9);

    try (Running menu = hotplate.start()) {
      hotplate.awaitLog("The first frame is shown");
      assertThat(menu.alive()).isTrue();
    }
  }
}

package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.testkit.network.NetworkNamespace;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Online play in real windows, on machines that are network namespaces. */
class OnlineMenuIT extends WholeProduct {
  private static final String SCREEN = "320x180";

  @Test
  @Tag("full")
  void aGuestFromTheCommandLineIsToldWhyItsWindowHasClosed() throws IOException {
    var guest = new Hotplate(Files.createDirectory(folder.resolve("guest")));
    try (var machine = NetworkNamespace.create();
        var desktop = new Desktop(SCREEN);
        Running host =
            hotplate
                .in(machine)
                .start("host qubi --listen 127.0.0.1:0 --wait 1 --seconds 1 --headless")) {
      String wholeLine = host.awaitError("Guests join with");

      Hotplate.Exit joined =
          guest.in(machine).with("DISPLAY", desktop.display()).run("join", wholeLine);

      assertThat(joined.ok().err()).contains("The host has ended the game.");
    }
  }

  @Test
  @Tag("full")
  void aGuestFindsTheGameOnTheLocalNetworkIsAdmittedAndPlays() throws IOException {
    var guest = new Hotplate(Files.createDirectory(folder.resolve("guest")));
    try (var hostMachine = NetworkNamespace.create();
        var guestMachine = hostMachine.another();
        var hostDesktop = new Desktop(SCREEN);
        var guestDesktop = new Desktop(SCREEN)) {
      hostMachine.link("eth0", guestMachine, "eth0");
      hostMachine.shell("ip address add 192.168.77.2/24 dev eth0");
      guestMachine.shell("ip address add 192.168.77.3/24 dev eth0");
      try (Running hosting =
              hotplate.in(hostMachine).with("DISPLAY", hostDesktop.display()).start();
          Running joining =
              guest.in(guestMachine).with("DISPLAY", guestDesktop.display()).start()) {
        hotplate.awaitLog("The first frame is shown");
        // Play online, Host a game, qubi's first mode, On the local network.
        hostDesktop.press("Down", "Down", "Return", "Return", "Return", "Return");
        guest.awaitLog("The first frame is shown");
        // Play online, Find a game on the local network.
        guestDesktop.press("Down", "Down", "Return", "Down", "Return");
        hostDesktop.awaitTitle("Hotplate: qubi - First slide");
        // Closes the session's menu, which hosting has opened.
        hostDesktop.press("Escape");
        guest.awaitLog("Games on the local network: 1");
        guestDesktop.press("Return");

        hotplate.awaitLog("asks to join");
        assertThat(hotplate.log()).doesNotContain("has joined");
        hostDesktop.press("F1");
        // A press in the tick that opens the menu does not reach it, so it may take another.
        Hotplate.eventually(
            () -> {
              hostDesktop.press("Return");
              return hotplate.log();
            },
            log -> log.contains("is let in"));
        hotplate.awaitLog("has joined");

        guestDesktop.awaitTitle("Hotplate: qubi - First slide");
        guestDesktop.press("Right", "s");
        guestDesktop.pressUntilTitle("Return", "Hotplate: qubi - (?!First slide).+");
        hostDesktop.awaitTitle("Hotplate: qubi - (?!First slide).+");
        assertThat(joining.interrupt().err()).doesNotContain("Exception", "crashed");
        assertThat(hosting.interrupt().err()).doesNotContain("Exception", "crashed");
      }
    }
  }
}

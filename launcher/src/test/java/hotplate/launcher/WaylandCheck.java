package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.assertj.core.api.Condition;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Windows on Weston and on Sway. What is said to the compositor is read from its client's log. */
class WaylandCheck extends PlatformCheck {
  private static final String SOCKET = "wayland-1";
  private static final String HEADLESS = "--backend=headless-backend.so --width=480 --height=270";

  private final Map<String, String> session = new HashMap<>();
  private Path runtime;

  @BeforeEach
  void beginSession() throws IOException {
    runtime = Files.createDirectory(folder.resolve("run"));
    Shell.run(folder, "chmod", "700", runtime);
    session.put("XDG_RUNTIME_DIR", runtime.toString());
    hotplate
        .with("XDG_RUNTIME_DIR", runtime.toString())
        .with("WAYLAND_DISPLAY", SOCKET)
        .with("ALSOFT_DRIVERS", "null");
  }

  private Server weston(String options) throws IOException {
    return new Server(
        runtime.resolve(SOCKET),
        session,
        "weston --use-pixman --no-config --socket=" + SOCKET + " " + options);
  }

  /** Sway refuses to run as root. */
  private Server sway() throws IOException {
    hotplate.write("sway.conf", "xwayland disable", "output * resolution 480x270");
    session.putAll(
        Map.of(
            "WLR_BACKENDS", "headless", "WLR_RENDERER", "pixman", "WLR_LIBINPUT_NO_DEVICES", "1"));
    session.put("SWAYSOCK", runtime + "/sway");
    String asPlayer = "";
    if (Shell.run(folder, "id", "-u").strip().equals("0")) {
      Shell.run(folder, "chmod", "a+rx", ".");
      Shell.run(folder, "chown", "nobody", runtime);
      asPlayer = "setpriv --clear-groups --reuid nobody --regid nogroup ";
    }
    return new Server(
        runtime.resolve(SOCKET), session, asPlayer + "sway -c " + folder + "/sway.conf");
  }

  private void tellSway(String command) throws IOException {
    Shell.run(folder, session, "swaymsg", command).ok();
  }

  /** The names of the requests to objects of one interface, in order. */
  private static List<String> requests(String log, String object) {
    return Pattern.compile("-> " + object + "[@#]\\d+\\.(\\w+)")
        .matcher(log)
        .results()
        .map(request -> request.group(1))
        .toList();
  }

  @Test
  void withNoKeyboardThePromptsAreDrawn() throws IOException {
    try (var unused = weston(HEADLESS)) {
      assertThat(hotplate.run("play qubi --seconds 1 --screenshot a.png").ok().err()).isEmpty();
      assertThat(hotplate.log()).contains("The first frame is shown");
    }
  }

  @Test
  void atScaleTwoTheWindowFitsKeysArriveAndNoKeyboardCoversIt() throws IOException {
    hotplate.write("a.level", RED_ON_TOP);
    try (var desktop = new Desktop("960x540")) {
      session.put("DISPLAY", desktop.display());
      try (var unused = weston("--backend=x11-backend.so --scale=2 --width=480 --height=270");
          Running game = hotplate.with("WAYLAND_DEBUG", "1").start("dev qubi --level a.level")) {
        hotplate.awaitLog("The first frame is shown");
        game.awaitError("show_input_panel");
        desktop.press("d");
        await(game, result -> result.at("/state/moves").asInt() == 1);
        game.ask("screenshot a.png");
        game.type("quit");
        String log = game.finish().ok().err();

        assertThat(picture("a.png").getWidth()).isBetween(700, 960);
        assertThat(requests(log, "zwp_text_input_v1"))
            .filteredOn(request -> request.endsWith("_input_panel"))
            .haveAtMost(3, new Condition<>("show_input_panel"::equals, "shown by GLFW"))
            .endsWith("hide_input_panel");
      }
    }
  }

  @Test
  void aHiddenWindowPlaysOnSavesAndCloses() throws IOException {
    try (var unused = sway();
        Running game = hotplate.with("WAYLAND_DEBUG", "1").start("dev qubi --seconds 3000")) {
      hotplate.awaitLog("The first frame is shown");
      tellSway("workspace 2");
      playASecond(game);
      assertThat(game.ask("save hidden")).contains("Saved");
      tellSway("[app_id=hotplate] kill");

      assertThat(requests(game.finish().ok().err(), "zwp_text_input_v3"))
          .contains("disable")
          .doesNotContain("enable");
    }
  }

  @Test
  void theCompositorTakesTheWishToStayAwake() throws IOException {
    try (var unused = sway()) {
      session.putAll(Map.of("WAYLAND_DISPLAY", SOCKET, "WAYLAND_DEBUG", "1"));
      String log =
          Shell.run(
                  folder,
                  session,
                  Path.of(System.getProperty("java.home"), "bin/java"),
                  "-cp",
                  System.getProperty("java.class.path"),
                  WindowSystemProbe.class.getName())
              .ok()
              .err();

      assertThat(requests(log, "zwp_idle_inhibit\\w+"))
          .startsWith("create_inhibitor", "destroy", "destroy");
      assertThat(log).doesNotContainPattern("wl_display[@#]1\\.error");
    }
  }

  /** The Mesa from conda-forge is built without Wayland. */
  @Test
  void aDriverThatCannotPresentGivesWayToTheNextOrEndsWithTheCause() throws IOException {
    try (var unused = weston(HEADLESS)) {
      withDrivers(NewMesaCheck.withItsLibraries(hotplate), NewMesaCheck.driver().toString());
      assertThat(hotplate.run("play qubi").complaint()).contains("cannot draw in the window");

      Path working = findIn(Path.of("/usr/share/vulkan/icd.d"), "lvp_icd(.x86_64)?.json");
      String blind =
          hotplate.run("doctor").ok().out().replaceFirst("(?s).*?(llvmpipe .*?\\)).*", "$1");
      hotplate.write("home/settings.toml", "gpu = \"" + blind + '"');
      withDrivers(hotplate, NewMesaCheck.driver() + ":" + working);
      assertThat(hotplate.run("play qubi --seconds 3").ok().err()).contains(blind, "takes over");
      assertThat(hotplate.log()).contains("The first frame is shown");
    }
  }
}

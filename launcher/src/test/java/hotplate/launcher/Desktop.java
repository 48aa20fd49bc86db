package hotplate.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

/** An Xvfb, and a hand on its keyboard. */
final class Desktop implements AutoCloseable {
  private final Process server;
  private final String display;

  Desktop() throws IOException {
    this("800x450");
  }

  /** A screen of this size in pixels, which a window shrinks to fit. */
  Desktop(String size) throws IOException {
    server =
        new ProcessBuilder(
                "Xvfb",
                "-displayfd",
                "1",
                "-noreset",
                "-nolisten",
                "tcp",
                "-screen",
                "0",
                size + "x24")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    display = ":" + server.inputReader(UTF_8).readLine();
  }

  String display() {
    return display;
  }

  /** Presses and releases keys, by their X names. */
  void press(String... keys) throws IOException {
    // With no window manager, the keyboard follows the pointer.
    xdotool("mousemove 3 225 key --delay 60 " + String.join(" ", keys));
  }

  /** Waits until Hotplate's window has a title that matches. */
  void awaitTitle(String pattern) {
    Hotplate.eventually(
        () -> xdotool("search --name ^Hotplate getwindowname"), title -> title.matches(pattern));
  }

  /** Presses a key again and again, until Hotplate's window has a title that matches. */
  void pressUntilTitle(String key, String pattern) {
    Hotplate.eventually(
        () -> {
          press(key);
          return xdotool("search --name ^Hotplate getwindowname");
        },
        title -> title.matches(pattern));
  }

  /** Waits until there is a window whose title matches a pattern with no spaces. */
  void awaitWindow(String pattern) {
    Hotplate.eventually(() -> xdotool("search --name " + pattern), found -> found.matches("\\d+"));
  }

  String xdotool(String words) throws IOException {
    var builder = new ProcessBuilder(("xdotool " + words).split(" ", -1)).redirectErrorStream(true);
    builder.environment().put("DISPLAY", display);
    return new String(builder.start().getInputStream().readAllBytes(), UTF_8).strip();
  }

  @Override
  public void close() {
    server.destroy();
    server.onExit().join();
  }
}

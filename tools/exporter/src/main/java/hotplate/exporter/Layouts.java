package hotplate.exporter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Optional;

/** Where each system expects a program's parts: its start script, its icon and its description. */
record Layouts(Installation installation, Identity game, Icon icon) {
  private static final int WINDOW_ICON_PIXELS = 256;
  private static final int LONGEST_FILE_NAME = 60;

  /** Takes the platform with the game, the licences and Linux's native libraries. */
  Tree linux(Tree files, JavaRuntime runtime) throws IOException {
    String entry =
        """
        [Desktop Entry]
        Type=Application
        Name=%s
        Comment=%s
        Exec=%s
        Icon=%3$s
        StartupWMClass=%3$s
        Categories=Game;
        """
            .formatted(
                game.title().replace("\\", "\\\\"),
                game.tagline().replace("\\", "\\\\"),
                game.id());
    return named(files)
        .addTree("", installation.uncompressedLibraries())
        .addTree("runtime/", runtime.files())
        .addProgram("bin/" + game.id(), this::shellScript)
        .addText(game.id() + ".desktop", entry)
        .addText(
            "README.txt",
            readme(
                "run bin/%s. `bin/%1$s shortcut` adds it to your applications".formatted(game.id()),
                "a Vulkan 1.2 driver. Java is included",
                "licenses"));
  }

  Tree windows(Tree files, Optional<JavaRuntime> runtime) throws IOException {
    String readme =
        readme(
            "double-click bin\\" + game.id() + ".cmd",
            runtime.isPresent()
                ? "a graphics driver with Vulkan 1.2. Java is included"
                : "Java 17 or newer, and a graphics driver with Vulkan 1.2",
            "licenses");
    return named(files)
        .addTree("runtime/", runtime.isPresent() ? runtime.get().files() : new Tree())
        .addText("bin/" + game.id() + ".cmd", installation.script("hotplate.cmd"))
        .add("icon.ico", icon::ico)
        .addText("README.txt", readme.replace("\n", "\r\n"));
  }

  Tree macos(Tree files) throws IOException {
    String app = appName() + ".app";
    String start = "Contents/Resources/bin/" + game.id();
    return new Tree()
        .addTree(app + "/Contents/Resources/", named(files).add("icon.icns", icon::icns))
        .addProgram(app + "/" + start, this::shellScript)
        .addProgram(app + "/Contents/MacOS/" + game.id(), forwarder("../../" + start))
        .addText(app + "/Contents/Info.plist", propertyList())
        .addProgram("bin/" + game.id(), forwarder("../" + app + "/" + start))
        .addText(
            "README.txt",
            readme(
                "open " + app + ", or run bin/" + game.id() + " in Terminal",
                "macOS 12.3 or newer, and Java 17 or newer",
                app + "/Contents/Resources/licenses"));
  }

  private Tree named(Tree files) throws IOException {
    return new Tree()
        .addTree("", files)
        .addText("game.properties", game.properties())
        .add("icon.png", () -> icon.png(WINDOW_ICON_PIXELS));
  }

  private byte[] shellScript() throws IOException {
    String names = "title='%s' id='%s'".formatted(appName().replace("'", "'\\''"), game.id());
    return installation
        .script("hotplate")
        .replace("title='Hotplate' id='hotplate'", names)
        .getBytes(UTF_8);
  }

  /** A script that runs another, given by its path from the first one's folder. */
  private static Tree.Content forwarder(String path) {
    String script =
        """
        #!/bin/sh
        self=$(readlink -f "$0")
        exec "${self%%/*}"/'%s' "$@"
        """
            .formatted(path.replace("'", "'\\''"));
    return () -> script.getBytes(UTF_8);
  }

  /** The title, without what a file's name or Java's class path cannot hold. */
  private String appName() {
    String name = game.title().replaceAll("[^\\p{L}\\p{M}\\p{N}&'!,+()-]+", " ").strip();
    return name.isEmpty() || name.length() > LONGEST_FILE_NAME ? game.id() : name;
  }

  private String propertyList() {
    return """
        <?xml version="1.0" encoding="UTF-8"?>
        <plist version="1.0">
        <dict>
          <key>CFBundlePackageType</key><string>APPL</string>
          <key>CFBundleName</key><string>%s</string>
          <key>CFBundleIdentifier</key><string>games.%s</string>
          <key>CFBundleExecutable</key><string>%2$s</string>
          <key>CFBundleShortVersionString</key><string>%s</string>
          <key>CFBundleIconFile</key><string>icon.icns</string>
          <key>LSMinimumSystemVersion</key><string>12.3</string>
          <key>LSArchitecturePriority</key><array><string>arm64</string><string>x86_64</string></array>
          <key>NSHighResolutionCapable</key><true/>
        </dict>
        </plist>
        """
        .formatted(
            game.title().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"),
            game.id(),
            game.version());
  }

  private String readme(String start, String needs, String licences) {
    return """
        %s %s
        %s

        To play, %s.
        It needs %s.

        F1 opens the pause menu, with the settings, saved games, packs and online play.
        F5 saves, F9 loads that save, F11 fills the screen and F12 takes a screenshot.

          %7$s doctor    checks graphics, sound and gamepads, and shows where saves are kept
          %7$s --help    lists the options

        Nothing is written to this folder, so it can stand anywhere.
        The licences are in %6$s.
        """
        .formatted(game.title(), game.version(), game.tagline(), start, needs, licences, game.id());
  }
}

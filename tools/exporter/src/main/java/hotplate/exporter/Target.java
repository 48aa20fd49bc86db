package hotplate.exporter;

import java.util.List;

/** A system that an archive is made for, with LWJGL's and Netty's names for its processors. */
enum Target {
  LINUX_X64("linux-x64.tar.gz", "linux", "linux-x86_64"),
  LINUX_ARM64("linux-arm64.tar.gz", "linux-arm64", "linux-aarch_64"),
  /** Netty has no library for Windows on arm64. */
  WINDOWS("windows.zip", "windows windows-arm64", "windows-x86_64"),
  /** With its own Java, which Windows on arm64 runs too. */
  WINDOWS_X64("windows-x64.zip", "windows", "windows-x86_64"),
  MACOS("macos.zip", "macos macos-arm64", "osx-x86_64 osx-aarch_64");

  private final String ending;
  private final String lwjgl;
  private final String netty;

  Target(String ending, String lwjgl, String netty) {
    this.ending = ending;
    this.lwjgl = lwjgl;
    this.netty = netty;
  }

  /**
   * Takes {@code linux}, which is for this machine's processor, {@code windows} or {@code macos}.
   *
   * @param windowsJava whether there is a Java to put in a Windows archive
   */
  static Target named(String system, boolean windowsJava) {
    return switch (system) {
      case "linux" -> "aarch64".equals(System.getProperty("os.arch")) ? LINUX_ARM64 : LINUX_X64;
      case "windows" -> windowsJava ? WINDOWS_X64 : WINDOWS;
      case "macos" -> MACOS;
      default -> throw new IllegalArgumentException("no system is called " + system);
    };
  }

  boolean isLinux() {
    return this == LINUX_X64 || this == LINUX_ARM64;
  }

  /** What follows the game's id and version in the archive's name. */
  String ending() {
    return ending;
  }

  List<String> lwjglSystems() {
    return List.of(lwjgl.split(" ", -1));
  }

  List<String> nettySystems() {
    return List.of(netty.split(" ", -1));
  }
}

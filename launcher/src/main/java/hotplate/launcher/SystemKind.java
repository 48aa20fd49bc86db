package hotplate.launcher;

/** The families of operating system whose conventions differ. */
enum SystemKind {
  WINDOWS,
  MACOS,
  UNIX;

  static SystemKind current() {
    String name = System.getProperty("os.name", "");
    return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : UNIX;
  }
}

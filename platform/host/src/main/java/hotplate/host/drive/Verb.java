package hotplate.host.drive;

import hotplate.api.problem.ProblemException;
import hotplate.api.toml.Spelling;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The console's commands, which scripts use too. */
public enum Verb {
  TAP(2, "PLAYER ACTION", "presses an action for one tick; players count from 1"),
  PRESS(2, "PLAYER ACTION", "holds an action down"),
  RELEASE(2, "PLAYER ACTION", "lets it go"),
  POINT(
      2, "X Y", "moves the mouse; 0 0 is the picture's top left corner, and 1 1 its bottom right"),
  CLICK(0, "[BUTTON]", "clicks the left, right or middle button"),
  TYPE(1, "TEXT", "types"),
  SWAP(1, "FILE", "runs this jar in place of the bundle of its name, or as a new one"),
  UPDATE(1, "BUNDLE [FILE]", "swaps a bundle for FILE, or for its own jar as that is now"),
  RERUN(0, "", "runs a jar that could not read the game's state, with the input from the start"),
  STOP(1, "BUNDLE", "stops a bundle; a game that needs it waits"),
  START(1, "BUNDLE", "starts it again"),
  BUNDLES(0, "", "lists the bundles"),
  FLUID(1, "vulkan|cpu", "moves the air to another solver"),
  SAVE(1, "NAME", "saves the game"),
  LOAD(1, "NAME", "goes on from a save; NAME.previous is the one before it"),
  SCREENSHOT(1, "FILE", "writes a PNG"),
  PICTURE(1, "FILE", "writes a PNG of the world alone, with no text or panel"),
  STATE(0, "", "prints what play --json would"),
  USAGE(0, "", "counts what a leak would pile up: class loaders, threads, files, memory"),
  PLAY(1, "GAME", "starts a game"),
  PAUSE(0, "", "stops the clock"),
  RESUME(0, "", "starts it again; after a seek, what came later is dropped"),
  STEP(0, "[N]", "pauses, and plays N ticks; after a seek, on the recorded input"),
  SPEED(1, "FACTOR", "slows or hastens the clock, from 0.0625 to 8"),
  REWIND(1, "SECONDS", "goes back that far, and play goes on from there"),
  SEEK(1, "SECONDS", "pauses at that game time, and keeps the future"),
  INSPECT(0, "[PATH]", "prints the snapshot, or a part such as world.crew[0].x"),
  WHEN(1, "PATH", "prints the ticks at which that value changed"),
  LOOP(
      1,
      "SECONDS|off",
      "plays the last stretch of input again and again, on the code of the moment"),
  RECORD(1, "FILE", "writes the history so far, or the loop, as a replay"),
  OVERLAY(0, "", "shows or hides the panel of bundles and frame times, as F3 does"),
  GUESTS(0, "", "lists who is in an online session"),
  REMOVE(1, "NAME", "removes a guest, and changes the invite"),
  QUIT(0, "", "ends the program");

  private final int leastArguments;
  private final String usage;
  private final String help;

  Verb(int leastArguments, String usage, String help) {
    this.leastArguments = leastArguments;
    this.usage = usage;
    this.help = help;
  }

  static Verb named(String typed) {
    return Stream.of(values())
        .filter(verb -> verb.name().equalsIgnoreCase(typed))
        .findFirst()
        .orElseThrow(
            () ->
                new ProblemException(
                    "there is no command '" + typed + "'",
                    Spelling.remedy(typed.toLowerCase(Locale.ROOT), help().keySet())));
  }

  /** A line of help for each command's name. */
  public static Map<String, String> help() {
    var lines = new LinkedHashMap<String, String>();
    for (Verb verb : values()) {
      lines.put(verb.word(), String.format("%-24s %s", verb.word() + " " + verb.usage, verb.help));
    }
    return lines;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  int mostArguments() {
    return usage.isEmpty() ? 0 : usage.split(" ", -1).length;
  }

  /** Whether its answer is a result, which a script prints too. */
  boolean isQuestion() {
    return this == STATE
        || this == BUNDLES
        || this == USAGE
        || this == GUESTS
        || this == INSPECT
        || this == WHEN;
  }

  boolean isInput() {
    return isKey() || this == POINT || this == CLICK || this == TYPE;
  }

  boolean isKey() {
    return this == TAP || this == PRESS || this == RELEASE;
  }

  void checkCount(int arguments) {
    if (arguments < leastArguments || arguments > mostArguments()) {
      throw new ProblemException(
          "'"
              + word()
              + "' has too "
              + (arguments < leastArguments ? "few" : "many")
              + " words after it",
          "write: " + (word() + " " + usage).strip());
    }
  }
}

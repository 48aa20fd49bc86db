package hotplate.host.timeline;

import hotplate.api.input.Key;

/** What the timeline can be told, by a click or by a key. */
enum Button {
  START(Key.HOME, "Go to the start (Home)"),
  BACK(Key.LEFT, "Back a tick (Left); with Shift a second, with Ctrl to a mark"),
  PLAY(Key.SPACE, "Play or pause (Space)"),
  STEP(Key.PERIOD, "Play one tick on the code that is running (.); Right shows it as it was"),
  END(Key.END, "Go to the end (End)"),
  SLOWER(Key.MINUS, "Slower (−)"),
  FASTER(Key.EQUAL, "Faster (=)"),
  LOOP(Key.L, "Loop (L). Mark its ends with [ and ], or drag with the right button"),
  INSPECT(Key.I, "Show the state (I, or F7 in play)"),
  RECORD(Key.R, "Keep the loop, or else all up to here, as a replay (R)"),
  GO_ON(Key.F6, "Take over from here, and drop what came after (F6)"),
  LEAVE(Key.ESCAPE, "Stop watching (Esc)");

  final Key key;
  final String help;

  Button(Key key, String help) {
    this.key = key;
    this.help = help;
  }

  /** The id of its hit area. */
  String area() {
    return TimelineBar.AREA + name();
  }
}

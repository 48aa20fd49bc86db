package hotplate.host.timeline;

import hotplate.api.input.Key;
import hotplate.api.words.Text;

/** What the timeline can be told, by a click or by a key. */
enum Button {
  START(Key.HOME, Text.mark("Go to the start (Home)")),
  BACK(Key.LEFT, Text.mark("Back a tick (Left); with Shift a second, with Ctrl to a mark")),
  PLAY(Key.SPACE, Text.mark("Play or pause (Space)")),
  STEP(
      Key.PERIOD,
      Text.mark("Play one tick on the code that is running (.); Right shows it as it was")),
  END(Key.END, Text.mark("Go to the end (End)")),
  SLOWER(Key.MINUS, Text.mark("Slower (−)")),
  FASTER(Key.EQUAL, Text.mark("Faster (=)")),
  LOOP(Key.L, Text.mark("Loop (L). Mark its ends with [ and ], or drag with the right button")),
  INSPECT(Key.I, Text.mark("Show the state (I, or F7 in play)")),
  RECORD(Key.R, Text.mark("Keep the loop, or else all up to here, as a replay (R)")),
  GO_ON(Key.F6, Text.mark("Take over from here, and drop what came after (F6)")),
  LEAVE(Key.ESCAPE, Text.mark("Stop watching (Esc)"));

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

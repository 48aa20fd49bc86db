package hotplate.qubi.save;

import hotplate.qubi.tiles.Direction;

/** The cube's lean toward what blocked a move at a tick. It is only drawn, so it is not hashed. */
public record Nudge(Direction direction, long tick) {}

package hotplate.qubi;

import hotplate.api.game.StateCodec;
import hotplate.api.schedule.Scheduler;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.tiles.LevelPack;
import java.nio.file.Path;
import java.util.List;

/**
 * What the provider hands to each game that it opens.
 *
 * @param packsFolder where the player's packs are installed
 */
record QubiServices(
    Scheduler scheduler,
    StateCodec codec,
    TileKinds kinds,
    List<LevelPack> packs,
    Path packsFolder) {}

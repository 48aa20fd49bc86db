package hotplate.qubi;

import hotplate.api.schedule.Scheduler;
import hotplate.kit.save.StateFormat;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.save.GameState;
import hotplate.qubi.tiles.LevelPack;
import hotplate.qubi.view.BoardMeshes;
import java.nio.file.Path;
import java.util.List;

/**
 * What the provider hands to each game that it opens.
 *
 * @param packsFolder where the player's packs are installed
 */
record QubiServices(
    Scheduler scheduler,
    StateFormat<GameState> format,
    TileKinds kinds,
    List<LevelPack> packs,
    Path packsFolder,
    BoardMeshes meshes) {}

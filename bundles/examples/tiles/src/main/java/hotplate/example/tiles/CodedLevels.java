package hotplate.example.tiles;

import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Ground;
import hotplate.qubi.tiles.LevelBuilder;
import hotplate.qubi.tiles.LevelPack;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Levels made with the builder. They follow the files of the pack that has the same id. */
@Component
public final class CodedLevels implements LevelPack {
  @Override
  public String id() {
    return "tiles";
  }

  @Override
  public String title() {
    return "Made in code";
  }

  @Override
  public List<LevelBuilder> levels() {
    return List.of(shortCut(), moat());
  }

  /** The size, the start and the finish are the builder's defaults. */
  private static LevelBuilder shortCut() {
    return new LevelBuilder("short-cut")
        .name("Short cut")
        .tile("holes", 6, 0)
        .tile("holes", 0, 4)
        .tile("teleporters", 3, 0)
        .tile("teleporters", 2, 2)
        .obstacle(5, 2);
  }

  private static LevelBuilder moat() {
    var level = new LevelBuilder("moat").name("The moat").size(9, 9);
    for (int step = 0; step < 4; step++) {
      level.tile("holes", 2 + step, 2).tile("holes", 6, 2 + step);
      level.tile("holes", 6 - step, 6).tile("holes", 2, 6 - step);
    }
    return level
        .tile("teleporters", 7, 4)
        .tile("teleporters", 3, 3)
        .dry(7, 0)
        .dry(3, 4)
        .dry(7, 1)
        .dry(8, 0)
        .dry(8, 1)
        .finish(4, 4, Ground.DRY)
        .wanting(Colour.GREEN);
  }
}

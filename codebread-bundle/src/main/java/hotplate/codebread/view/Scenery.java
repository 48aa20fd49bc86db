package hotplate.codebread.view;

import hotplate.api.game.Game;
import hotplate.api.input.Prompts;
import hotplate.api.scene.Scene;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.Setup;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.state.Run;
import hotplate.codebread.view.hud.ShipMap;
import hotplate.codebread.view.models.Meshes;
import hotplate.codebread.view.world.Memory;
import hotplate.codebread.view.world.ShipScene;
import hotplate.codebread.view.world.Sight;
import hotplate.codebread.view.world.Stage;
import java.util.Map;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Draws a ship, and keeps its meshes for as long as its content stays the same. */
public final class Scenery {
  private final Matrix4f scratch = new Matrix4f();
  private Meshes meshes = new Meshes(new Catalog(Map.of(), Map.of(), Map.of()));
  private @Nullable ShipScene ship;
  private @Nullable ShipMap map;

  /** Describes a shift with no game around it, which builds the meshes that the game will need. */
  public void rehearse(Scene scene, Run run) {
    shipFor(run.setup());
    Stage stage = stage(scene, run.world().tick, 1, false);
    drawShift(stage, run, new Memory(), (player, action) -> "E", Screen.PLAY, false);
  }

  /** Each player's view of the ship, with their gauges if the screen is that of play. */
  void drawShift(
      Stage stage, Run run, Memory memory, Prompts prompts, Screen screen, boolean flow) {
    ShipScene aboard = shipFor(run.setup());
    if (map == null) {
      map = new ShipMap(run.ship());
    }
    var sight = new Sight();
    new SplitScreen(stage, sight, prompts, run, memory, map).draw(screen == Screen.PLAY);
    aboard.draw(stage, sight, run, memory, flow);
  }

  /** A stage with the meshes of the last call to {@link #shipFor}. */
  Stage stage(Scene scene, long ticks, float alpha, boolean calm) {
    float seconds = Math.max(0, ticks - 1 + alpha) * Game.TICK_SECONDS;
    return new Stage(scene, meshes, seconds, alpha, calm, scratch);
  }

  @SuppressWarnings("ReferenceEquality") // A reload makes new content; comparing it all is slow.
  ShipScene shipFor(Setup setup) {
    if (meshes.catalog() != setup.catalog()) {
      meshes = new Meshes(setup.catalog());
    }
    if (ship == null || ship.ship() != setup.ship()) {
      ship = new ShipScene(setup.ship());
      map = null;
    }
    return ship;
  }
}

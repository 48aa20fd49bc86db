package hotplate.codebread.view;

import hotplate.api.game.Game;
import hotplate.api.input.Prompts;
import hotplate.api.model.Pose;
import hotplate.api.scene.Scene;
import hotplate.api.words.Words;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.screen.Audience;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.view.hud.ShipMap;
import hotplate.codebread.view.models.Meshes;
import hotplate.codebread.view.world.AnimationState;
import hotplate.codebread.view.world.FrameContext;
import hotplate.codebread.view.world.ShipScene;
import hotplate.codebread.view.world.Visibility;
import java.util.Map;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Draws a ship, and keeps its meshes for as long as its content stays the same. */
public final class ShipSceneCache {
  private final Pose pose = new Pose();
  private final Matrix4f scratch = new Matrix4f();
  private Meshes meshes = new Meshes(new Catalog(Map.of(), Map.of(), Map.of()));
  private @Nullable ShipScene ship;
  private @Nullable ShipMap map;

  /** Each local player's view of the ship, with their gauges if the screen is that of play. */
  void drawShift(
      FrameContext frame,
      ShiftState state,
      AnimationState memory,
      Prompts prompts,
      Audience audience,
      Screen screen,
      boolean flow) {
    ShipScene aboard = shipFor(state.shiftContent());
    if (map == null) {
      map = new ShipMap(state.ship());
    }
    var visibility = new Visibility();
    new SplitScreen(frame, visibility, prompts, audience, state, memory, map)
        .draw(screen == Screen.PLAY, flow);
    aboard.draw(frame, visibility, state, memory, audience, flow);
  }

  /** A frame's context, with the meshes of the last call to {@link #shipFor}. */
  FrameContext frame(Scene scene, long ticks, float alpha, boolean calm, Words words) {
    float seconds = Math.max(0, ticks - 1 + alpha) * Game.TICK_SECONDS;
    return new FrameContext(scene, meshes, seconds, alpha, calm, scratch, pose, words);
  }

  @SuppressWarnings("ReferenceEquality") // A reload makes new content; comparing it all is slow.
  ShipScene shipFor(ShiftContent content) {
    if (meshes.catalog() != content.catalog()) {
      meshes = new Meshes(content.catalog());
    }
    if (ship == null || ship.ship() != content.ship()) {
      ship = new ShipScene(content.ship());
      map = null;
    }
    return ship;
  }
}

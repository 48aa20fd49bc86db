package hotplate.render.pass;

import hotplate.api.scene.Scene;
import hotplate.render.scene.Batch;
import hotplate.render.scene.CasterChanges;
import hotplate.render.vulkan.Area;
import hotplate.render.vulkan.Commands;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;

/**
 * Knows which tiles of a shadow map that is kept from frame to frame are stale: those in which a
 * caster has come, gone or moved. Once they are cleared and their casters drawn again, the map is
 * the same as one drawn whole.
 */
final class ShadowCache {
  private final CasterChanges changes = new CasterChanges();
  private final Matrix4f[] drawnWith = new Matrix4f[Scene.MAX_VIEWS];
  private final TileMask[] stale = new TileMask[Scene.MAX_VIEWS];
  private final boolean[] whole = new boolean[Scene.MAX_VIEWS];
  private final TileMask uncleared = new TileMask();
  private final Area pixels = new Area();
  private final float[] box = new float[6];
  private int keptViews;

  ShadowCache() {
    Arrays.setAll(drawnWith, view -> new Matrix4f());
    Arrays.setAll(stale, view -> new TileMask());
  }

  /** Call when the map has been replaced. */
  void forget() {
    keptViews = 0;
  }

  /** Finds the stale tiles and clears them. Call in the render pass, before any draw. */
  void clearStale(Commands commands, List<Batch> batches, SunView[] suns, int views) {
    boolean compared = changes.find(batches);
    for (int view = 0; view < views; view++) {
      SunView sun = suns[view];
      TileMask tiles = stale[view];
      whole[view] = !compared || view >= keptViews || !drawnWith[view].equals(sun.worldToClip);
      drawnWith[view].set(sun.worldToClip);
      tiles.reset(sun.area);
      if (whole[view]) {
        tiles.mark(sun.area);
      } else {
        for (int change = 0; change < changes.count(); change++) {
          tiles.mark(tiles.cover(changes.boxes, 6 * change, sun.worldToClip, pixels));
        }
      }
      uncleared.set(tiles);
      while (uncleared.take(pixels)) {
        commands.clearDepth(pixels);
      }
    }
    keptViews = 0;
  }

  /** Call once the stale tiles of so many views are drawn. A frame that fails keeps none. */
  void keep(int views) {
    keptViews = views;
  }

  /** Whether nothing is kept of a view's part of the map. */
  boolean allStale(int view) {
    return whole[view];
  }

  /** The pixels in which an instance must be drawn again, until the next call. */
  Area stalePixels(int view, Batch batch, int instance) {
    batch.copyBox(instance, box, 0);
    return stale[view].confine(stale[view].cover(box, 0, drawnWith[view], pixels));
  }
}

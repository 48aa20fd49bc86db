package hotplate.render.pass;

import hotplate.render.scene.Batch;
import hotplate.render.scene.SceneView;
import hotplate.render.vulkan.Commands;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Draws a view's meshes: the solid ones in batches, then the see-through ones from far to near. */
final class MeshPass {
  private final MeshShading shading;

  private final List<Batch> sortedBatches = new ArrayList<>();
  private int[] sortedGroups = new int[64];
  private long[] sortKeys = new long[64];

  MeshPass(MeshShading shading) {
    this.shading = shading;
  }

  /** Returns how many instances were drawn. The view's uniforms and shadow map must be bound. */
  int drawSolid(Commands commands, List<Batch> batches, SceneView view) {
    // What casts no shadow is mostly floor. Drawn last, much of it is hidden and never shaded.
    return drawSolid(commands, batches, view, true) + drawSolid(commands, batches, view, false);
  }

  private int drawSolid(Commands commands, List<Batch> batches, SceneView view, boolean casters) {
    int drawn = 0;
    for (int i = 0; i < batches.size(); i++) {
      Batch batch = batches.get(i);
      if (!batch.seeThrough && batch.castsShadow() == casters) {
        int first = batch.nextVisible(0, view.frustum);
        if (first < batch.groups()) {
          shading.bind(commands, batch);
          drawn += batch.drawVisible(commands, first, view.frustum);
        }
      }
    }
    return drawn;
  }

  /** Likewise, for what is see-through. */
  int drawSeeThrough(Commands commands, List<Batch> batches, SceneView view) {
    sortedBatches.clear();
    for (int i = 0; i < batches.size(); i++) {
      Batch batch = batches.get(i);
      for (int group = 0; batch.seeThrough && group < batch.groups(); group++) {
        if (batch.visible(group, view.frustum)) {
          addSorted(batch, group, batch.distanceSquared(group, view.eye));
        }
      }
    }
    Arrays.sort(sortKeys, 0, sortedBatches.size());
    Batch bound = null;
    for (int i = 0; i < sortedBatches.size(); i++) {
      int entry = (int) sortKeys[i];
      if (sortedBatches.get(entry) != bound) {
        bound = sortedBatches.get(entry);
        shading.bind(commands, bound);
      }
      sortedBatches.get(entry).draw(commands, sortedGroups[entry], sortedGroups[entry] + 1);
    }
    return sortedBatches.size();
  }

  private void addSorted(Batch batch, int group, float distanceSquared) {
    int entry = sortedBatches.size();
    if (entry == sortKeys.length) {
      sortKeys = Arrays.copyOf(sortKeys, 2 * entry);
      sortedGroups = Arrays.copyOf(sortedGroups, 2 * entry);
    }
    sortedBatches.add(batch);
    sortedGroups[entry] = group;
    // The bits of a positive float sort as it does.
    sortKeys[entry] = (long) -Float.floatToRawIntBits(distanceSquared) << Integer.SIZE | entry;
  }
}

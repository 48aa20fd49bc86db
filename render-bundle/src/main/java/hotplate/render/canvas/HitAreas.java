package hotplate.render.canvas;

import hotplate.render.vulkan.Area;
import hotplate.render.vulkan.RecycledList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The named rectangles of one canvas, in pixels. */
public final class HitAreas {
  private final RecycledList<Area> areas = new RecycledList<>(Area::new);
  private final List<String> ids = new ArrayList<>();

  public void clear() {
    areas.clear();
    ids.clear();
  }

  /** Returns the new area, to be set. */
  Area add(String id) {
    ids.add(id);
    return areas.add();
  }

  /** Puts another canvas's areas above these. */
  public void addAll(HitAreas above) {
    for (int i = 0; i < above.ids.size(); i++) {
      add(above.ids.get(i)).set(above.areas.get(i));
    }
  }

  /** The id of the topmost area at a pixel. */
  public Optional<String> at(float x, float y) {
    for (int i = ids.size() - 1; i >= 0; i--) {
      if (areas.get(i).contains(x, y)) {
        return Optional.of(ids.get(i));
      }
    }
    return Optional.empty();
  }
}

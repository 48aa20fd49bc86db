package hotplate.api.tiled;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.ProblemException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads maps, and keeps each until one of its files changes. Keep it in a field of the game's
 * provider, and ask it in each tick and frame, so that an edit applies at once. Safe on any thread.
 */
public final class TiledMaps {
  private record Kept(TiledMap map, List<ContentFile> files) {}

  private final Map<String, Kept> kept = new HashMap<>();

  /** Holds no map yet. */
  public TiledMaps() {}

  /**
   * The map {@code pack:path}, a {@code .tmx} or {@code .tmj} file.
   *
   * @throws ProblemException if it or a file that it needs is missing or faulty
   */
  public synchronized TiledMap get(Content content, String id) {
    Kept known = kept.get(id);
    if (known == null || !isCurrent(known.files, content)) {
      ContentFile file =
          content
              .find(id)
              .orElseThrow(
                  () ->
                      new ProblemException(
                          "there is no map " + id,
                          "name it as PACK:PATH, and see that its pack is switched on"));
      var reader = new MapReader(content, file);
      known =
          new Kept(
              new TiledMap(reader),
              new ArrayList<>(
                  reader.files.values().stream().map(element -> element.file).toList()));
      kept.put(id, known);
    }
    return known.map;
  }

  private static boolean isCurrent(List<ContentFile> files, Content content) {
    for (int at = 0; at < files.size(); at++) {
      ContentFile before = files.get(at);
      ContentFile now = content.find(before.id()).orElse(null);
      if (now == null || now.stamp() != before.stamp()) {
        return false;
      }
      if (!now.equals(before)) {
        // A replay holds only the files that were read while it was made.
        now.bytes();
        files.set(at, now);
      }
    }
    return true;
  }
}

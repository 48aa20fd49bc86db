package hotplate.packs;

import hotplate.api.content.Content;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.tiled.TiledMaps;
import java.util.ArrayList;
import java.util.List;

/** Checks a pack's Tiled maps. */
final class MapCheck {
  private MapCheck() {}

  static List<Problem> problems(Pack pack, Content content) {
    var problems = new ArrayList<Problem>();
    for (PackFile file : pack.files()) {
      if (PackPaths.fold(file.path()).matches(".*\\.tm[xj]")) {
        try {
          new TiledMaps()
              .get(content, file.id()).images().stream()
                  .filter(image -> content.find(image).isEmpty())
                  .forEach(
                      image ->
                          problems.add(
                              new Problem(
                                  file.origin(),
                                  0,
                                  "the picture " + image + " is missing",
                                  "put it into the pack")));
        } catch (ProblemException e) {
          problems.addAll(e.problems());
        }
      }
    }
    return problems;
  }
}

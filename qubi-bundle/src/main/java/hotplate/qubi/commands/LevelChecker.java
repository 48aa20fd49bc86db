package hotplate.qubi.commands;

import hotplate.api.content.Content;
import hotplate.api.content.ContentChecker;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.qubi.catalogue.Entry;
import hotplate.qubi.catalogue.PackIndex;
import hotplate.qubi.format.Line;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.Search;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.tiles.TileKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Reads and solves each level of a pack for {@code pack check}. */
@Component
public final class LevelChecker implements ContentChecker {
  private static final String SAMPLE =
      """
      // Play it: hotplate play qubi --level THIS-FILE. It reloads whenever you save.
      // Or paint it: hotplate qubi edit THIS-FILE.
      name My first level

      // . is ice, _ is dry ground and # is an obstacle.
      begin map
      ....#.
      ......
      ..._..
      #.....
      ...#..
      end map

      // x and y count from 0 at the top left.
      begin start
      0 0
      end start

      // The finish is slippery or dry, and may want red, green or blue on top.
      begin finish
      5 2 slippery red
      end finish
      """;

  private final TileKinds kinds;

  @Activate
  public LevelChecker(
      @Reference(policyOption = ReferencePolicyOption.GREEDY) List<TileKind> kinds) {
    this.kinds = new TileKinds(kinds);
  }

  @Override
  public List<Problem> check(Content content, String pack) {
    List<ContentFile> files =
        content.files("qubi").stream().filter(file -> file.pack().equals(pack)).toList();
    var problems = new ArrayList<>(new PackIndex(pack, pack, files).problems());
    for (ContentFile file : files) {
      try {
        if (PackIndex.isLevel(file)) {
          check(file, problems);
        }
      } catch (ProblemException e) {
        problems.addAll(e.problems());
      }
    }
    return problems;
  }

  @Override
  public Map<String, String> samples(String pack) {
    return Map.of("qubi/first.level", SAMPLE);
  }

  private void check(ContentFile file, List<Problem> problems) {
    Level level = Entry.of(file).read(kinds);
    level.faultsByBlock().forEach((block, fault) -> problems.add(at(file, block, fault, "")));
    Search search = Search.of(level);
    if (search.solution().isPresent()) {
      return;
    }
    if (search.gaveUp()) {
      problems.add(
          at(
              file,
              "finish",
              "this level is too large to search, so it can be played but has no par or hints",
              "use fewer crates, pillars or snow, or a smaller board"));
    } else {
      Level anyColour = new MutableLevel(level).finish(level.finish().tile(), null).level();
      String how =
          Search.solve(anyColour).isPresent() ? " with " + level.finish().wanted() + " on top" : "";
      problems.add(
          at(
              file,
              "finish",
              "this level is unsolvable, as the cube cannot come to rest on the finish" + how,
              "change it in 'hotplate qubi edit', which shows the par as you paint"));
    }
  }

  /** A problem on the line that begins a block. */
  private static Problem at(ContentFile file, String block, String cause, String remedy) {
    var found = new ArrayList<Integer>();
    Line.each(
        file.text(),
        line -> {
          if (line.words().equals(List.of("begin", block))) {
            found.add(line.number());
          }
        });
    return new Problem(file.origin(), found.get(0), cause, remedy);
  }
}

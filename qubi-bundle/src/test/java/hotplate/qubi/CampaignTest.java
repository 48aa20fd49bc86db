package hotplate.qubi;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.qubi.catalogue.Catalogue;
import hotplate.qubi.catalogue.Chapter;
import hotplate.qubi.catalogue.Entry;
import hotplate.qubi.commands.LevelChecker;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Moves;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.Search;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.save.Progress;
import hotplate.qubi.tiles.Ground;
import hotplate.testkit.FolderContent;
import hotplate.testkit.MemoryStorage;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CampaignTest {
  /** The chapters of 1.0.0. {@link LevelDesignTest} has the standard of the later ones. */
  static final int RELEASED_CHAPTERS = 4;

  private static final FolderContent CONTENT = new FolderContent().add("qubi", Player.CAMPAIGN);
  private static final List<Chapter> CHAPTERS = new Catalogue(CONTENT, List.of()).chapters();

  static Stream<Named<Entry>> levels() {
    return CHAPTERS.stream()
        .flatMap(each -> each.levels().stream())
        .map(each -> Named.of(each.id(), each));
  }

  @ParameterizedTest
  @MethodSource("levels")
  void isWonByPlayingItsSolutionAndNeedsAnyColourThatItWants(Entry entry) {
    Level level = read(entry);
    String moves = Moves.spell(Search.solve(level).orElseThrow());
    Player player =
        new Player(CONTENT, new MemoryStorage(), Player.HOME).start("level", entry.id());
    assertThat(player.move(moves).state())
        .containsEntry("won", true)
        .containsEntry("moves", moves.length());
    assertThat(level.name()).isNotEmpty();
    if (level.finish().wanted() != null) {
      assertThat(par(new MutableLevel(level).finish(level.finish().tile(), null).level()))
          .isLessThan(moves.length());
    }
  }

  @Test
  void eachChapterOpensWithALessonAndTheFirstFourGetHarder() {
    assertThat(CHAPTERS)
        .extracting(Chapter::title)
        .containsExactly(
            "Ice",
            "Dry ground",
            "Colours",
            "All together",
            "Gates",
            "Teleporters",
            "Snow",
            "Paint",
            "Pillars",
            "Turntables",
            "Switches",
            "Crates");
    assertThat(CHAPTERS).allMatch(chapter -> !chapter.levels().get(0).tip().isEmpty());
    for (Chapter chapter : CHAPTERS.subList(0, RELEASED_CHAPTERS)) {
      assertThat(chapter.levels()).hasSize(12);
      assertThat(chapter.levels().stream().map(each -> par(read(each))).toList()).isSorted();
    }
  }

  @Test
  void eachChapterBringsInItsIdea() {
    Predicate<Level> hasDry = level -> LevelWriter.puzzle(level).contains("_");
    Predicate<Level> wantsColour = level -> level.finish().wanted() != null;
    assertThat(chapter(0)).noneMatch(hasDry.or(wantsColour));
    assertThat(chapter(1)).allMatch(hasDry).noneMatch(wantsColour);
    for (int number = 1; number < RELEASED_CHAPTERS; number++) {
      assertThat(chapter(number))
          .extracting(level -> level.finish().ground())
          .contains(Ground.values());
    }
    assertThat(chapter(2)).allMatch(wantsColour);
    assertThat(chapter(3)).allMatch(wantsColour.and(hasDry));
  }

  @Test
  void noTwoLevelsAreAlikeAndPackCheckFindsNothing() {
    assertThat(levels().map(each -> Progress.key(read(each.getPayload())))).doesNotHaveDuplicates();
    assertThat(new LevelChecker(List.of()).check(CONTENT, "qubi")).isEmpty();
  }

  private static List<Level> chapter(int number) {
    return CHAPTERS.get(number).levels().stream().map(CampaignTest::read).toList();
  }

  private static Level read(Entry entry) {
    return entry.read(TileKinds.NONE);
  }

  private static int par(Level level) {
    return Search.solve(level).orElseThrow().size();
  }
}

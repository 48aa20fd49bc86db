package hotplate.qubi.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.qubi.tiles.LevelBuilder;
import hotplate.qubi.tiles.LevelPack;
import hotplate.testkit.FolderContent;
import java.util.List;
import org.junit.jupiter.api.Test;

class CatalogueTest {
  private record Pack(String id, String title, List<LevelBuilder> levels) implements LevelPack {}

  @Test
  void aPackMadeInCodeMayHaveCapitalsInItsId() {
    var pack = new Pack("Winter", "Snow", List.of(new LevelBuilder("a"), new LevelBuilder("b")));
    var catalogue = new Catalogue(new FolderContent(), List.of(pack));
    String first = catalogue.chapters().get(0).levels().get(0).id();
    assertThat(catalogue.find("Winter:a")).map(Entry::id).hasValue(first);
    assertThat(catalogue.after(first)).extracting(Entry::stem).containsExactly("b");
  }
}

package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every {@link Content} does. Extend it to test one. */
public abstract class ContentContract {
  /** The content under test, which is the same throughout a test. */
  protected abstract Content content();

  /** Adds or edits a file of a pack, and has the content take that up. */
  protected abstract void put(String pack, String path, String text) throws IOException;

  @Test
  void listsAFolderByPackAndPath() throws IOException {
    put("winter", "maps/b.map", "");
    put("winter", "maps/a.map", "");
    put("winter", "maps-old/a.map", "");
    put("autumn", "maps/z.map", "");
    assertThat(content().files("maps"))
        .extracting(ContentFile::id)
        .containsExactly("autumn:maps/z.map", "winter:maps/a.map", "winter:maps/b.map");
  }

  @Test
  void anEditChangesTheRevisionAndThatFilesStampAlone() throws IOException {
    put("winter", "maps/a.map", "one");
    put("winter", "maps/b.map", "");
    long revision = content().revision();
    List<Long> stamps = content().files("maps").stream().map(ContentFile::stamp).toList();
    put("winter", "maps/a.map", "\uFEFFtwo");
    ContentFile edited = content().find("winter:maps/a.map").orElseThrow();
    assertThat(edited.text()).isEqualTo("two");
    assertThat(content().revision()).isNotEqualTo(revision);
    assertThat(edited.stamp()).isNotEqualTo(stamps.get(0));
    assertThat(content().find("winter:maps/b.map").map(ContentFile::stamp)).hasValue(stamps.get(1));
  }

  @Test
  void aLooseFileIsFoundByItsAbsolutePathOnceOpened(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("a.map");
    assertThatThrownBy(() -> content().open(file)).isInstanceOf(ProblemException.class);
    Files.writeString(file, "loose");
    assertThat(content().find(file.toString())).isEmpty();
    assertThat(content().open(file).pack()).isEmpty();
    assertThat(content().find(file.toString()).map(ContentFile::text)).hasValue("loose");
  }
}

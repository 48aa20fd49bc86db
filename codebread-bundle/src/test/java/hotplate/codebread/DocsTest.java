package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.codebread.content.Library;
import hotplate.codebread.content.Source;
import hotplate.codebread.rules.catalog.Figure;
import hotplate.testkit.FolderContent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class DocsTest {
  @Test
  void theExamplesOfTheReferenceMakeASoundPackAndEveryLookIsListed() throws IOException {
    String page = Files.readString(Path.of("../docs/codebread-content.md"));
    List<String> examples =
        Pattern.compile("```toml\\R(.*?)```", Pattern.DOTALL)
            .matcher(page)
            .results()
            .map(found -> found.group(1))
            .toList();
    FolderContent content =
        Packs.base()
            .put("docs:codebread/crouton.toml", examples.get(0) + examples.get(3))
            .put("docs:codebread/stormy.toml", examples.get(1))
            .put("docs:codebread/chilli.toml", examples.get(2));

    assertThat(examples).hasSize(4);
    assertThat(new Library(Source.installed(content)).problems("docs")).isEmpty();
    assertThat(Figure.values())
        .allSatisfy(
            figure ->
                assertThat(page)
                    .contains(
                        "`" + figure.name().toLowerCase(Locale.ROOT).replace('_', '-') + "`"));
  }
}

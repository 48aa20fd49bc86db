package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.game.Launch;
import hotplate.api.ui.Box;
import hotplate.api.ui.Painter;
import hotplate.api.ui.Theme;
import hotplate.api.words.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordsContractTest {
  private static final TextStyle STYLE = TextStyle.of(20, Color.WHITE);

  private final Words words =
      new TestContext(Launch.of("coins", Map.of()), new FolderContent())
          .withLanguage(Words.PSEUDO_LANGUAGE)
          .words();
  private final String sentence = words.tr("Collect all of the coins in time");

  @Test
  void namesEachMessageThatIsMissingStaleOrPutTogether(@TempDir Path project) throws IOException {
    Path code = Files.createDirectories(project.resolve("src/main/java")).resolve("A.java");
    Path folder = Files.createDirectories(project.resolve("src/main/resources/pack/words"));
    Files.writeString(code, "tr(\"Open\");");
    Files.writeString(folder.resolve("de.po"), "msgid \"Open\"\nmsgstr \"Auf\"\n");
    WordsContract.assertTranslated(project, List.of("de"));

    Files.writeString(code, "tr(\"Shut\");\ntr(\"Hello \" + name);");
    Files.writeString(
        Files.createDirectory(project.resolve("more")).resolve("B.java"), "tr(\"B\")");
    Files.writeString(project.resolve("POTFILES"), "# Also\r\n\r\nmore \r\n");

    assertThatThrownBy(() -> WordsContract.assertTranslated(project, List.of("de", "ja")))
        .hasMessageContainingAll(
            "\"Open\" is stale",
            "\"Shut\" is not translated",
            "\"B\" is not translated",
            "A.java:2: a message is put together",
            "ja.po is missing");
  }

  @Test
  void passesWrappedTextNumbersNamesAndTextUnderADialog() {
    check(
        painter -> {
          painter.paragraph(sentence, new Box(0, 0, 200, 200), STYLE);
          painter.canvas().text("Coins 3:20 P1", 300, 20, STYLE);
          painter.scrim();
          painter.canvas().text(words.tr("Paused"), 10, 20, STYLE);
        });
  }

  @Test
  void findsEachKindOfFault() {
    fails("is not translated", painter -> painter.canvas().text(sentence + " now", 0, 20, STYLE));
    fails("is cut off", painter -> painter.line(sentence, 0, 20, 200, STYLE));
    fails("is cut off", painter -> painter.paragraph(sentence, new Box(0, 0, 100, 60), STYLE));
    fails("leaves the screen", painter -> painter.canvas().text(sentence, 1100, 20, STYLE));
    fails(
        "leaves its panel",
        painter -> {
          painter.panel(new Box(0, 0, 400, 40));
          painter.canvas().text(sentence, 10, 20, STYLE);
        });
    fails(
        "lies over",
        painter -> {
          painter.canvas().text(sentence, 10, 20, STYLE);
          painter.canvas().text("12", 300, 24, STYLE);
        });
  }

  private static void check(Consumer<Painter> draw) {
    var canvas = new RecordingCanvas(1280, 720);
    draw.accept(new Painter(canvas, Theme.DEFAULT));
    WordsContract.assertReadable(canvas, "Coins");
  }

  private static void fails(String fault, Consumer<Painter> draw) {
    assertThatThrownBy(() -> check(draw)).hasMessageContaining(fault);
  }
}

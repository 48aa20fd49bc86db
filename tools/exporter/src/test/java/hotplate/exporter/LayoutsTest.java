package hotplate.exporter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayoutsTest {
  @Test
  void aTitleStaysTextInPathsScriptsAndFiles(@TempDir Path folder) throws Exception {
    String title = "../Jo's <\"$(big)\"> & 100% \\ game";
    Files.createDirectory(folder.resolve("bin"));
    Files.writeString(folder.resolve("bin/hotplate"), "#!/bin/sh\necho Hotplate needs \"$1\"\n");
    var game = new Identity("jo", title, "", "1.0.0");
    Path out = folder.resolve("out");
    new Layouts(new Installation(folder), game, Icon.patternOf("jo"))
        .macos(new Tree())
        .writeFolder(out);

    Path app = out.resolve("Jo's (big) & 100 game.app/Contents");
    assertThat(
            DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(app.resolve("Info.plist").toFile())
                .getDocumentElement()
                .getTextContent())
        .contains(title);
    var properties = new Properties();
    try (Reader in = Files.newBufferedReader(app.resolve("Resources/game.properties"))) {
      properties.load(in);
    }
    assertThat(properties).containsEntry("title", title);

    assertThat(app.resolve("Resources/bin/jo").toFile().setExecutable(true)).isTrue();
    for (Path script : new Path[] {out.resolve("bin/jo"), app.resolve("MacOS/jo")}) {
      Process run = new ProcessBuilder("sh", script.toString(), "two words").start();
      assertThat(new String(run.getInputStream().readAllBytes(), UTF_8))
          .isEqualTo("This game needs two words\n");
    }
  }
}

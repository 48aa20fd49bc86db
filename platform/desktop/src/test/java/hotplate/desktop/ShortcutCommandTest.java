package hotplate.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShortcutCommandTest {
  @Test
  void theEntryLeadsToAFolderOfAnyNameAndCanBeRemoved(@TempDir Path folder) throws IOException {
    Path install = Files.createDirectory(folder.resolve("my \"$games\" 100%\\"));
    Files.writeString(install.resolve("coins.desktop"), "Name=Coins\nExec=coins\nIcon=coins\n");
    var command = new ShortcutCommand(install, "coins", Map.of("XDG_DATA_HOME", folder + "/data"));
    Path entry = folder.resolve("data/applications/coins.desktop");

    command.call();
    assertThat(Files.readAllLines(entry))
        .containsExactly(
            "Name=Coins",
            "Exec=sh \"" + folder + "/my \\\\\"\\\\$games\\\\\" 100%%\\\\\\\\/bin/coins\"",
            "Icon=" + folder + "/my \"$games\" 100%\\\\/icon.png");

    command.remove = true;
    command.call();
    assertThat(entry).doesNotExist();
  }
}

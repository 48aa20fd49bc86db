package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The folders are those of release 1.0.0. */
class HomeTest {
  private static Home find(SystemKind system, Map<String, String> environment) {
    return Home.find("Hotplate", system, environment, Path.of("/u"));
  }

  private static Home home(String settings, String data, String cache) {
    return new Home(Path.of(settings), Path.of(data), Path.of(cache));
  }

  @Test
  void eachSystemHasItsUsualFolders() {
    assertThat(find(SystemKind.UNIX, Map.of("XDG_CONFIG_HOME", "", "XDG_CACHE_HOME", "/c")))
        .isEqualTo(home("/u/.config/hotplate", "/u/.local/share/hotplate", "/c/hotplate"));
    String support = "/u/Library/Application Support/Hotplate";
    assertThat(find(SystemKind.MACOS, Map.of()))
        .isEqualTo(home(support, support, "/u/Library/Caches/Hotplate"));
    assertThat(find(SystemKind.WINDOWS, Map.of("APPDATA", "/r")))
        .isEqualTo(
            home("/r/Hotplate/config", "/r/Hotplate/data", "/u/AppData/Local/Hotplate/cache"));
    assertThat(find(SystemKind.WINDOWS, Map.of("APPDATA", "/r", "HOTPLATE_HOME", "/h")))
        .isEqualTo(home("/h", "/h", "/h/cache"));
  }

  @Test
  void whatWasMisplacedIsCopiedOnceAndReplacesNothing(@TempDir Path folder) throws IOException {
    Home home = find(SystemKind.WINDOWS, Map.of("APPDATA", folder.resolve("roaming").toString()));
    Path old = folder.resolve("null/Hotplate");
    Path saves = home.data().resolve("saves/qubi");
    write(old.resolve("config/settings.toml"), "old");
    write(old.resolve("data/saves/qubi/only.save"), "old");
    write(old.resolve("data/saves/qubi/both.save"), "old");
    write(old.resolve("data/games/qubi/progress"), "old");
    write(saves.resolve("both.save"), "new");
    write(home.data().resolve("games/qubi/progress"), "new");

    MisplacedHome.copyInto(home, List.of(folder.resolve("elsewhere"), folder));
    assertThat(home.settings().resolve("settings.toml")).hasContent("old");
    assertThat(saves.resolve("only.save")).hasContent("old");
    assertThat(saves.resolve("both.save")).hasContent("new");
    assertThat(saves.resolve("both (old).save")).hasContent("old");
    assertThat(home.data().resolve("games/qubi/progress")).hasContent("new");
    assertThat(old.resolve("data/games/qubi/progress")).hasContent("old");

    Files.delete(saves.resolve("only.save"));
    MisplacedHome.copyInto(home, List.of(folder));
    assertThat(saves.resolve("only.save")).doesNotExist();
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}

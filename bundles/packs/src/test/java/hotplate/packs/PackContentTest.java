package hotplate.packs;

import hotplate.api.content.Content;
import hotplate.testkit.ContentContract;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

class PackContentTest extends ContentContract {
  private Home home;

  @BeforeEach
  void start(@TempDir Path root) {
    home = new Home(root).loaded();
  }

  @Override
  protected Content content() {
    return home.content;
  }

  @Override
  protected void put(String pack, String path, String text) throws IOException {
    home.dir("packs/" + pack, Home.files(pack, "1.0.0", ""));
    home.dir("packs/" + pack, Map.of(path, text));
    home.poll();
  }
}

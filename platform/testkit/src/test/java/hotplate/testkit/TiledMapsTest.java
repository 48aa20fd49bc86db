package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.problem.ProblemException;
import hotplate.api.tiled.MapObject;
import hotplate.api.tiled.Tile;
import hotplate.api.tiled.TileLayer;
import hotplate.api.tiled.TiledMap;
import hotplate.api.tiled.TiledMaps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tiled 1.8 itself wrote the JSON files, from the XML ones. */
class TiledMapsTest {
  private final FolderContent content =
      new FolderContent().add("cave", Path.of("src/test/resources/tiled"));
  private final TiledMaps maps = new TiledMaps();

  private TiledMap edited(String file, String good, String bad) {
    String text = content.find("cave:maps/" + file).orElseThrow().text();
    assertThat(text).contains(good);
    content.put("cave:maps/" + file, text.replace(good, bad));
    return maps.get(content, "cave:maps/cave.tmx");
  }

  private static String cells(TileLayer layer) {
    var cells = new ArrayList<String>();
    layer.forEach((column, row, tile) -> cells.add(column + "," + row + "=" + tile.id()));
    return String.join(" ", cells);
  }

  @ParameterizedTest
  @ValueSource(strings = {"cave.tmx", "cave.tmj"})
  void aMapReadsTheSameInBothFormats(String file) {
    TiledMap map = maps.get(content, "cave:maps/" + file);
    assertThat(List.of(map.columns(), map.rows())).containsExactly(4, 2);
    assertThat(map.properties().number("gravity", 0)).isEqualTo(9.5f);
    assertThat(map.properties().string("story", "")).isEqualTo("One\nTwo");
    assertThat(map.images()).containsExactly("cave:assets/tiles.png");
    assertThat(cells(map.layer("ground"))).isEqualTo("0,0=0 1,0=0 2,0=0 3,0=0 0,1=1 3,1=3");
    assertThat(map.layer("Hidden").isVisible()).isFalse();
    assertThat(map.layer("ground").at(-1, 1)).isEmpty();

    Tile wall = map.layer("ground").at(0, 1).orElseThrow();
    assertThat(wall.type()).isEqualTo("wall");
    assertThat(wall.properties().flag("solid")).isTrue();
    Tile water = map.layer("ground").at(3, 1).orElseThrow();
    assertThat(Stream.of(0.0, 0.15, 0.35).map(seconds -> water.sprite(seconds).x()))
        .containsExactly(19, 1, 19);

    MapObject start = map.objects("Start").get(0);
    assertThat(List.of(start.x(), start.y())).containsExactly(2f, 0.5f);
    assertThat(start.shape()).isEqualTo(MapObject.Shape.POINT);
    assertThat(map.objects("path").get(0).points())
        .containsExactly(new Vector2f(), new Vector2f(2, -0.5f));
    MapObject chest = map.objects("chest").get(0);
    assertThat(List.of(chest.x(), chest.y(), chest.height())).containsExactly(1.5f, 1f, 1f);
    assertThat(Stream.of("coins", "lock", "solid").map(name -> chest.properties().string(name, "")))
        .containsExactly("7", "iron", "true");
  }

  @ParameterizedTest
  @ValueSource(strings = {"endless.tmx", "endless.tmj"})
  void anInfiniteMapsCompressedChunksMayLieBeforeTheOrigin(String file) {
    assertThat(cells(maps.get(content, "cave:maps/" + file).layer("ground")))
        .isEqualTo("-16,-16=1 -1,-1=2");
  }

  @Test
  void tilesAreDrawnFlippedAndTurnedAsInTiled() {
    var scene = new RecordingScene();
    maps.get(content, "cave:maps/cave.tmx").draw(scene, 0);
    // Where the picture's top left corner lands: plain, mirrored, turned right and turned left.
    assertThat(
            scene.placed(RecordingScene.PlacedSprite.class).stream()
                .limit(4)
                .map(tile -> tile.transform().transformPosition(new Vector3f(-0.5f, 0.5f, 0)))
                .map(corner -> Math.round(corner.x) + "," + Math.round(corner.y)))
        .containsExactly("0,0", "2,0", "3,0", "3,-1");
  }

  @Test
  void aMapIsKeptUntilItOrItsTilesetChanges() {
    TiledMap first = maps.get(content, "cave:maps/cave.tmx");
    content.put("cave:other.txt", "");
    assertThat(maps.get(content, "cave:maps/cave.tmx")).isSameAs(first);
    assertThat(edited("tiles.tsx", "wall", "rock").layer("ground").at(0, 1).orElseThrow().type())
        .isEqualTo("rock");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tiles.tsx|../../secret.tsx|8|outside the pack",
        "tiles.tsx|gone.tsx|8|cave:maps/gone.tsx is missing",
        "2,0,0,4|2,0,0|10|fewer tiles",
        "2,0,0,4|2,0,0,9|9|no tileset has the tile 9",
        "encoding=\"csv\"|encoding=\"base64\" compression=\"zstd\"|10|zstd",
        "width=\"4\" height=\"2\">|width=\"99999\" height=\"99999\">|9|cells together",
        "orthogonal|isometric|2|Orthogonal",
        "</layer>|</later>|14|not valid XML"
      })
  void aFaultIsNamedWithItsLine(String good, String bad, int line, String cause) {
    assertThatThrownBy(() -> edited("cave.tmx", good, bad))
        .isInstanceOf(ProblemException.class)
        .hasMessageContainingAll("cave.tmx:" + line + ":", cause);
  }

  @Test
  void aMapCannotMakeTheParserReadAnotherFile(@TempDir Path folder) throws IOException {
    Path other = Files.writeString(folder.resolve("other.txt"), "private");
    content.put(
        "cave:e.tmx", "<!DOCTYPE map [<!ENTITY e SYSTEM '" + other.toUri() + "'>]><map>&e;</map>");
    assertThatThrownBy(() -> maps.get(content, "cave:e.tmx"))
        .hasMessageContaining("not valid XML")
        .hasMessageNotContaining("private");
  }
}

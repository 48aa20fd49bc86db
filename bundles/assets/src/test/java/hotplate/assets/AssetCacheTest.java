package hotplate.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.asset.Assets;
import hotplate.api.asset.Bounds;
import hotplate.api.asset.Font;
import hotplate.api.asset.Glyph;
import hotplate.api.asset.MeshData;
import hotplate.api.content.Content;
import hotplate.testkit.AssetsContract;
import hotplate.testkit.FolderContent;
import hotplate.testkit.PlainAllocator;
import hotplate.testkit.TestModels;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AssetCacheTest extends AssetsContract {
  private final PlainAllocator allocator = new PlainAllocator();
  private final List<String> warnings = new ArrayList<>();
  private AssetCache cache;

  @Override
  protected Assets assets(Content content) {
    cache = new AssetCache(content, allocator, warnings::add);
    return cache;
  }

  @AfterEach
  void closingEmptiesThePools() {
    cache.close();
    assertThat(pooled()).containsOnly(0);
  }

  @Test
  void thePoolsHoldTexturesMeshesMaterialsAndScenes() {
    assets(
        new FolderContent()
            .put("p:assets/a.png", TestModels.png(1, 1, 0))
            .put("p:assets/a.gltf", TestModels.triangle(1, "a.png"))
            .put("p:assets/b.gltf", TestModels.triangle(1, "a.png")));
    cache.model("p:assets/a.gltf");
    cache.model("p:assets/b.gltf");
    assertThat(pooled()).containsExactly(1, 2, 2, 2);
  }

  @Test
  void aMissingAssetIsNamedOnceEvenAfterItWasFreed() {
    assets(new FolderContent());
    for (int frame = 0; frame < 3000; frame++) {
      if (frame % 1000 < 5) {
        cache.model("p:assets/cat.glb");
      }
      cache.endFrame(asset -> {});
    }
    assertThat(warnings)
        .singleElement()
        .asString()
        .startsWith("p:assets/cat.glb: there is no such asset");
  }

  @Test
  void thePlaceholderCubeFacesOutward() {
    MeshData cube = assets(new FolderContent()).model("p:none").parts().get(0).mesh();
    assertThat(cube.bounds()).isEqualTo(new Bounds(-0.5f, 0, -0.5f, 0.5f, 1, 0.5f));
    GltfReaderTest.assertWindingAgreesWithNormals(cube);
  }

  @Test
  void pairsAreKernedAndTheCounterOfAnOIsEmpty() {
    Font font = assets(new FolderContent()).font(Font.Weight.REGULAR);
    assertThat(font.kerningEm('A', 'V')).isBetween(-0.15f, -0.03f);
    assertThat(font.kerningEm('T', 'o')).isBetween(-0.15f, -0.03f);
    assertThat(font.kerningEm('H', 'H')).isZero();
    Glyph o = font.glyph('O');
    assertThat(o.distances().get(o.height() / 2 * o.width() + o.width() / 2)).isZero();
    assertThat(-o.top() - Glyph.SPREAD_PIXELS).isBetween(35, 37);
    assertThat(font.capHeightEm() * Glyph.PIXELS_PER_EM).isBetween(34f, 36f);
  }

  @Test
  void everyLatinGreekAndCyrillicLetterHasAClearMargin() {
    Font font = assets(new FolderContent()).font(Font.Weight.BOLD);
    for (int codePoint = 0x21; codePoint < 0x460; codePoint++) {
      Glyph glyph = font.glyph(codePoint);
      for (int y = 0; y < glyph.height(); y++) {
        int rightEdge = glyph.distances().get((y + 1) * glyph.width() - 1) & 0xff;
        assertThat(rightEdge).isLessThan(20);
      }
    }
  }

  @Test
  void aFontRefusesUseAfterItsMemoryIsFreed() {
    Font font = assets(new FolderContent()).font(Font.Weight.REGULAR);
    cache.close();
    assertThatThrownBy(() -> font.glyph('a')).isInstanceOf(IllegalStateException.class);
  }

  private List<Integer> pooled() {
    return Stream.of("texture", "mesh", "material", "scene").map(allocator::liveCount).toList();
  }
}

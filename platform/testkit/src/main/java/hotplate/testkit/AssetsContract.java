package hotplate.testkit;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.asset.Asset;
import hotplate.api.asset.Assets;
import hotplate.api.asset.Font;
import hotplate.api.asset.Glyph;
import hotplate.api.asset.Image;
import hotplate.api.asset.MeshData;
import hotplate.api.asset.Model;
import hotplate.api.content.Content;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every {@link Assets} must do. Extend it to test one. */
public abstract class AssetsContract {
  private static final int RED = 0xff0000ff;
  private static final int MAGENTA = 0xff00ffff;

  private final FolderContent content =
      new FolderContent()
          .put("p:assets/wood.png", TestModels.png(2, 3, RED))
          .put("p:assets/floor.gltf", TestModels.triangle(1, "wood.png"))
          .put("p:assets/door.gltf", TestModels.triangle(2, "wood.png"))
          .put("p:assets/oven.gltf", TestModels.triangle(3, ""));
  private final List<Asset> freed = new ArrayList<>();

  /** A fresh cache over this content. The subclass closes it after the test. */
  protected abstract Assets assets(Content content);

  @Test
  void nothingLoadsTwice() {
    Assets assets = assets(content);
    Model floor = assets.model("p:assets/floor.gltf");
    Image wood = assets.image("p:assets/wood.png");
    assertThat(assets.model("p:assets/floor.gltf")).isSameAs(floor);
    assertThat(texture(floor)).isSameAs(wood).isSameAs(texture(assets.model("p:assets/door.gltf")));
    assertThat(List.of(wood.width(), wood.height(), wood.rgba().getInt()))
        .containsExactly(2, 3, RED);
  }

  @Test
  void aChangeOfLevelKeepsWhatBothUseAndFreesTheRest() {
    Assets assets = assets(content);
    Model floor = assets.model("p:assets/floor.gltf");
    Model door = assets.model("p:assets/door.gltf");
    play(assets, "p:assets/floor.gltf", "p:assets/oven.gltf");
    assertThat(freed).containsExactly(mesh(door));
    assertThat(assets.model("p:assets/floor.gltf")).isSameAs(floor);

    freed.clear();
    play(assets, "p:assets/oven.gltf");
    assertThat(freed).containsExactlyInAnyOrder(mesh(floor), texture(floor));
    assertThat(mesh(assets.model("p:assets/floor.gltf"))).isNotSameAs(mesh(floor));
  }

  @Test
  void anEditReloadsJustWhatDependsOnIt() {
    Assets assets = assets(content);
    Model floor = assets.model("p:assets/floor.gltf");
    Model oven = assets.model("p:assets/oven.gltf");
    content.put("p:assets/wood.png", TestModels.png(5, 5, RED));
    assertThat(texture(assets.model("p:assets/floor.gltf")).width()).isEqualTo(5);
    assertThat(assets.model("p:assets/oven.gltf")).isSameAs(oven);
    assets.endFrame(freed::add);
    assertThat(freed).containsExactlyInAnyOrder(mesh(floor), texture(floor));
  }

  @Test
  void aBrokenOrMissingFileIsAPlaceholderUntilItIsMended() {
    Assets assets = assets(content.put("p:assets/wood.png", "no picture"));
    assertThat(assets.image("p:assets/wood.png").rgba().getInt()).isEqualTo(MAGENTA);
    assertThat(texture(assets.model("p:assets/cat.gltf")).rgba().getInt()).isEqualTo(MAGENTA);
    content.put("p:assets/cat.gltf", TestModels.triangle(4, ""));
    assertThat(mesh(assets.model("p:assets/cat.gltf")).bounds().maxX()).isEqualTo(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"O", "Θ", "Ю"})
  void aGlyphHasInkInsideAMarginAndIsKept(String letter) {
    Assets assets = assets(content);
    for (Font.Weight weight : Font.Weight.values()) {
      Font font = assets.font(weight);
      Glyph glyph = font.glyph(letter.codePointAt(0));
      assertThat(glyph).isSameAs(font.glyph(letter.codePointAt(0)));
      assertThat(glyph.distances()).isNotEqualTo(font.glyph(0x10FFFD).distances());
      IntSummaryStatistics middleRow =
          IntStream.range(0, glyph.width())
              .map(x -> glyph.distances().get(glyph.height() / 2 * glyph.width() + x) & 0xff)
              .summaryStatistics();
      assertThat(middleRow.getMin()).isLessThan(20);
      assertThat(middleRow.getMax()).isGreaterThan(150);
      assertThat(font.advanceEm(letter.codePointAt(0))).isBetween(0.6f, 1.2f);
      assertThat(font.glyph(' ').width()).isZero();
    }
  }

  private void play(Assets assets, String... models) {
    for (int frame = 0; frame < 2 * Assets.KEPT_FRAMES; frame++) {
      List.of(models).forEach(assets::model);
      assets.endFrame(freed::add);
    }
  }

  private static MeshData mesh(Model model) {
    return model.parts().get(0).mesh();
  }

  private static Image texture(Model model) {
    return requireNonNull(model.parts().get(0).surface().texture());
  }
}

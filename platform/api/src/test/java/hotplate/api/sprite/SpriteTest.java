package hotplate.api.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpriteTest {
  private static final Sprite SHEET = Sprite.of("p:assets/a.png", 64, 32);

  @Test
  void cellsCountAlongTheRowsOfTheirSprite() {
    assertThat(SHEET.region(16, 0, 48, 32).cell(4, 16, 16)).isEqualTo(SHEET.region(32, 16, 16, 16));
  }

  @Test
  void whatIsNotOnTheSheetIsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> SHEET.cell(8, 16, 16));
    assertThatIllegalArgumentException().isThrownBy(() -> SHEET.region(60, 0, 5, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> NineSlice.of(SHEET, 16));
  }

  @Test
  void bordersFollowAFlipAndShrinkToFit() {
    NineSlice panel = NineSlice.of(SHEET.flippedX(), 10, 0, 20, 0);
    assertThat(columns(panel, 100))
        .containsExactly("0: 90.0+10.0", "10: 20.0+70.0", "44: 0.0+20.0");
    assertThat(columns(panel, 15)).containsExactly("0: 10.0+5.0", "44: 0.0+10.0");
  }

  private static List<String> columns(NineSlice panel, float width) {
    List<String> parts = new ArrayList<>();
    panel.layOut(
        0, 0, width, 32, (part, x, y, wide, high) -> parts.add(part.x() + ": " + x + "+" + wide));
    return parts;
  }
}

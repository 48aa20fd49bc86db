package hotplate.codebread.view.voyage;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.SKY;
import static hotplate.codebread.view.models.Palette.SPACE;
import static java.util.Objects.requireNonNull;

import hotplate.api.canvas.Color;
import hotplate.api.scene.Camera;
import hotplate.api.scene.View;
import hotplate.api.ui.Box;
import hotplate.api.words.Text;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.screen.ViewModel;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.voyage.Dock;
import hotplate.codebread.rules.voyage.Voyage;
import hotplate.codebread.rules.voyage.VoyageState.Stage;
import hotplate.codebread.view.hud.HudPainter;
import hotplate.codebread.view.hud.TopBar;
import hotplate.codebread.view.screens.Cards;
import hotplate.codebread.view.screens.StarAnimation;
import hotplate.codebread.view.world.Cameras;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses the screen that shows a voyage's stage. */
public final class VoyageView {
  /** How long a leg shows its name. */
  private static final float BANNER_SECONDS = 6;

  private static final float GAUGE_WIDTH = 216;

  private VoyageView() {}

  /** The camera for the ship behind the screen; none where the screen hides it. */
  public static Optional<Camera> camera(Voyage voyage, ShiftState shift, float aspect) {
    Stage stage = voyage.state().stage;
    Deck deck = shift.ship().deck();
    if (stage == Stage.FURNITURE) {
      return Optional.of(FurnitureScreen.camera(deck, aspect));
    }
    return stage == Stage.CHART || stage == Stage.ENDING
        ? Optional.empty()
        : Optional.of(Cameras.overview(deck, aspect, 0, -12));
  }

  /** Draws any screen but a leg's, over the {@code view} of the {@link #camera}. */
  public static void draw(
      HudPainter hud,
      ViewModel model,
      Voyage voyage,
      ShiftState shift,
      @Nullable View view,
      StarAnimation stars) {
    if (view == null) {
      hud.fill(Box.of(hud.canvas()), 0, SPACE);
    }
    Page page = Page.of(hud, model, voyage, shift);
    if (voyage.state().givingUp) {
      DockCards.givingUp(page);
      return;
    }
    switch (voyage.state().stage) {
      case CHART -> ChartScreen.draw(page);
      case REPORT -> DockCards.report(page, stars);
      case EVENT, EVENT_RESULT -> DockCards.event(page);
      case SHOP -> ShopScreen.draw(page);
      case FURNITURE -> FurnitureScreen.draw(page, requireNonNull(view));
      case ENDING -> EndingScreen.draw(page);
      case LEG -> {}
    }
  }

  /** Over a leg: its number and the tank's air, under the score, and at first the route's name. */
  public static void overLeg(HudPainter hud, Voyage voyage, ShiftState shift, boolean online) {
    float right = hud.canvas().width() - HudPainter.MARGIN - (online ? Cards.ROSTER_WIDTH : 0);
    Box box = new Box(right - GAUGE_WIDTH, TopBar.HEIGHT - 2, GAUGE_WIDTH, 26);
    float share = Dock.tankShare(shift);
    Color color = share < 0.25f ? HudPainter.DANGER : SKY;
    hud.fill(box, 10, HudPainter.CARD);
    hud.painter()
        .line(
            hud.tr("Leg {0}/{1}", voyage.state().path.size(), voyage.legs()),
            box.x() + 12,
            box.middleY(),
            76,
            HudPainter.bold(13, CREAM));
    hud.painter()
        .line(hud.tr("Tank"), box.right() - 78, box.middleY(), 48, HudPainter.right(13, color));
    hud.painter().bar(new Box(box.right() - 72, box.middleY() - 5, 62, 10), share, color);
    banner(hud, voyage);
  }

  private static void banner(HudPainter hud, Voyage voyage) {
    float age = hud.frame().since(voyage.state().legStartTick);
    if (age < BANNER_SECONDS) {
      float opacity = Math.min(1, BANNER_SECONDS - age);
      String text =
          hud.tr(
              "Leg {0} of {1}: {2}",
              voyage.state().path.size(), voyage.legs(), Text.of(voyage.route().name()));
      hud.pill(
          text,
          hud.canvas().width() / 2,
          hud.canvas().height() * 0.74f,
          22,
          CHEESE.withAlpha(opacity),
          HudPainter.CARD.withAlpha(0.9f * opacity));
    }
  }
}

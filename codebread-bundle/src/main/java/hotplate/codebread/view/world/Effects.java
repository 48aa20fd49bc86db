package hotplate.codebread.view.world;

import static hotplate.codebread.view.models.Palette.CHAR;
import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.ICE;
import static hotplate.codebread.view.models.Palette.ORANGE;
import static hotplate.codebread.view.models.Palette.SKY;
import static hotplate.codebread.view.models.Palette.SLATE;
import static hotplate.codebread.view.models.Palette.TOMATO;

import hotplate.api.canvas.Color;
import hotplate.api.scene.Particles;

/** The particle effects. */
final class Effects {
  static final Particles STEAM =
      Particles.stream(6, 1.6f)
          .withVelocity(0, 0.6f, 0)
          .withScatter(0.15f, 0.5f)
          .withSizes(0.15f, 0.55f)
          .withColors(CREAM.withAlpha(0.7f), CREAM.withAlpha(0.15f));
  static final Particles SMOKE =
      Particles.stream(9, 1.7f)
          .withVelocity(0, 0.9f, 0)
          .withScatter(0.3f, 0.5f)
          .withSizes(0.25f, 0.85f)
          .withColors(CHAR.withAlpha(0.8f), SLATE.mix(CHAR, 0.5f).withAlpha(0.25f));
  static final Particles EMBERS =
      Particles.stream(8, 0.9f)
          .withBox(0.5f, 0.3f, 0.5f)
          .withVelocity(0, 1.7f, 0)
          .withScatter(0.7f, 1)
          .withSizes(0.08f, 0.03f)
          .withColors(CHEESE, TOMATO)
          .withGlow(2);
  static final Particles SPARKS =
      Particles.stream(8, 0.4f)
          .withVelocity(0, 1.4f, 0)
          .withScatter(2, 1)
          .withGravity(7)
          .withSizes(0.06f, 0.03f)
          .withColors(ICE, CHEESE)
          .withGlow(2)
          .withTrail(0.04f);
  static final Particles FOAM =
      Particles.stream(22, 0.45f)
          .withVelocity(0, 0, 4)
          .withScatter(1, 1)
          .withSizes(0.12f, 0.6f)
          .withColors(Color.WHITE, ICE.withAlpha(0.6f));
  static final Particles BLAST =
      Particles.burst(22, 0.8f)
          .withScatter(7, 4)
          .withSizes(0.9f, 1.5f)
          .withColors(CHEESE, TOMATO.withAlpha(0.2f))
          .withGlow(1.4f);
  static final Particles SHRAPNEL =
      Particles.burst(50, 1.2f)
          .withScatter(13, 2)
          .withSizes(0.12f, 0.04f)
          .withColors(CREAM, ORANGE)
          .withGlow(2)
          .withTrail(0.05f);
  static final Particles CONFETTI =
      Particles.burst(30, 1)
          .withVelocity(0, 3.2f, 0)
          .withScatter(3, 1.5f)
          .withGravity(7)
          .withSizes(0.15f, 0.08f)
          .withColors(CHEESE, CREAM)
          .withGlow(1.2f);
  static final Particles SPLASH =
      Particles.burst(16, 0.55f)
          .withVelocity(0, 1.6f, 0)
          .withScatter(1.6f, 1)
          .withGravity(9)
          .withSizes(0.13f, 0.08f)
          .withColors(ICE, SKY);
  static final Particles PUFF =
      Particles.burst(9, 0.5f)
          .withScatter(1.8f, 4)
          .withSizes(0.2f, 0.4f)
          .withColors(CREAM.withAlpha(0.8f), CREAM.withAlpha(0.1f));

  /** Air that leaves along +z. */
  static final Particles JET =
      Particles.stream(36, 0.7f)
          .withBox(0.3f, 0.4f, 0.3f)
          .withVelocity(0, 0, 7)
          .withScatter(1.7f, 0.3f)
          .withSizes(0.15f, 0.6f)
          .withTrail(0.06f);

  /** Air that pours through a door along +z. */
  static final Particles GUST =
      Particles.stream(22, 0.6f)
          .withBox(1.5f, 0.6f, 0.8f)
          .withVelocity(0, 0, 6)
          .withScatter(1, 0)
          .withSizes(0.05f, 0.08f)
          .withTrail(0.12f);

  /** The same, but gentle. */
  static final Particles BREEZE =
      Particles.stream(5, 1.3f)
          .withBox(1.4f, 0.4f, 0.3f)
          .withVelocity(0, 0, 1.9f)
          .withSizes(0.045f, 0.045f)
          .withTrail(0.22f);

  /** What a fan sends along +z. */
  static final Particles FANNED =
      Particles.stream(12, 0.8f)
          .withBox(0.5f, 0.4f, 0.1f)
          .withVelocity(0, 0, 4)
          .withScatter(0.6f, 0)
          .withSizes(0.06f, 0.04f)
          .withColors(Color.WHITE, ICE.withAlpha(0.4f))
          .withTrail(0.12f);

  static final Particles FRESH_AIR =
      Particles.stream(5, 1)
          .withBox(0.5f, 0, 0.5f)
          .withVelocity(0, 1.3f, 0)
          .withScatter(0.4f, 0)
          .withSizes(0.05f, 0.04f)
          .withColors(ICE, Color.WHITE.withAlpha(0.4f))
          .withTrail(0.2f);

  static final Particles ICE_DUST =
      Particles.burst(70, 2.4f)
          .withBox(1.4f, 0.6f, 1.5f)
          .withVelocity(0, 0.4f, 7)
          .withScatter(5, 1.8f)
          .withSizes(0.1f, 0.05f)
          .withColors(Color.WHITE, ICE)
          .withGlow(1.6f)
          .withTrail(0.03f);

  static final Particles FLOUR =
      Particles.stream(7, 0.6f)
          .withBox(0.4f, 0, 0.4f)
          .withVelocity(0, 0.9f, 0)
          .withScatter(1.3f, 2)
          .withSizes(0.14f, 0.36f)
          .withColors(Color.WHITE.withAlpha(0.85f), CREAM.withAlpha(0.2f));

  static final Particles GLINTS =
      Particles.burst(10, 0.7f)
          .withVelocity(0, 1.4f, 0)
          .withScatter(1.8f, 3)
          .withSizes(0.12f, 0.04f)
          .withColors(Color.WHITE, CHEESE)
          .withGlow(1.2f);

  private Effects() {}
}

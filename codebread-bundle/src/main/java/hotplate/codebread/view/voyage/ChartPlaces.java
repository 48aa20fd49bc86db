package hotplate.codebread.view.voyage;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.CRUST;
import static hotplate.codebread.view.models.Palette.MOSS;
import static hotplate.codebread.view.models.Palette.ORANGE;
import static hotplate.codebread.view.models.Palette.SKY;
import static hotplate.codebread.view.models.Palette.SLATE;
import static hotplate.codebread.view.models.Palette.SPACE;
import static hotplate.codebread.view.models.Palette.STEEL;
import static hotplate.codebread.view.models.Palette.TOMATO;

import hotplate.api.canvas.Color;
import hotplate.codebread.rules.voyage.catalog.Route;

/** Draws the places on a voyage's chart. */
final class ChartPlaces {
  private ChartPlaces() {}

  /** A route's picture; {@code turn}, in radians, moves what can move. */
  static void draw(Pen pen, Route.Scenery scenery, Color color, float turn) {
    switch (scenery) {
      case PLANET -> planet(pen.at(0, 0, 0.8f), color);
      case RINGS -> {
        arc(pen, color, 1);
        pen.ball(0, 0, 0.62f, color);
        arc(pen, color, 0);
      }
      case ROCKS -> {
        rock(pen.at(-0.3f, 0.2f, 0.58f), color, turn * 0.3f);
        rock(pen.at(0.5f, -0.45f, 0.38f), color, 1 - turn * 0.5f);
        rock(pen.at(0.6f, 0.52f, 0.27f), color, 2 + turn * 0.7f);
        rock(pen.at(-0.45f, -0.7f, 0.2f), color, turn);
      }
      case SUN -> {
        pen.glow(0, 0, 0.9f, color.withAlpha(0.5f));
        pen.burst(12, 0.72f, 1, turn * 0.2f, color);
        pen.box(0, 0, 0.62f, 0.62f, 0.62f, CREAM, color.mix(CHEESE, 0.6f));
      }
      case CLOUD -> {
        pen.glow(0, 0, 0.85f, color.withAlpha(0.6f));
        pen.disc(-0.45f, 0.15f, 0.5f, color.withAlpha(0.75f));
        pen.disc(0.42f, 0.22f, 0.52f, color.mix(SPACE, 0.2f).withAlpha(0.8f));
        pen.disc(0.02f, -0.25f, 0.6f, color.mix(CREAM, 0.25f).withAlpha(0.8f));
        pen.at(0.25f, 0.1f, 0.25f).burst(4, 0.3f, 1, 0, CREAM);
      }
      case COMET -> {
        pen.polygon(color.withAlpha(0.35f), -0.7f, 0.05f, 0.55f, -1, 1.1f, -0.25f, -0.2f, 0.75f);
        pen.polygon(color.withAlpha(0.6f), -0.6f, 0.15f, 1, -0.8f, -0.25f, 0.65f);
        pen.ball(-0.45f, 0.4f, 0.42f, color.mix(CREAM, 0.5f));
      }
      case STATION -> {
        for (int spoke = 0; spoke < 3; spoke++) {
          double angle = turn * 0.4 + spoke * 2 * Math.PI / 3;
          pen.stroke(
              SLATE, 0.14f, 0, 0, 0.7f * (float) Math.sin(angle), 0.7f * (float) Math.cos(angle));
        }
        pen.ring(0, 0, 0.88f, 0.26f, STEEL);
        pen.ball(0, 0, 0.34f, color);
      }
      case VORTEX -> {
        pen.glow(0, 0, 0.8f, color.withAlpha(0.45f));
        for (int arm = 0; arm < 3; arm++) {
          float[] points = new float[16];
          for (int i = 0; i < 8; i++) {
            double angle = arm * 2 * Math.PI / 3 + i * 0.42 - turn;
            points[2 * i] = (0.3f + i * 0.09f) * (float) Math.cos(angle);
            points[2 * i + 1] = (0.3f + i * 0.09f) * (float) Math.sin(angle);
          }
          pen.stroke(color, 0.15f, points);
        }
        pen.disc(0, 0, 0.32f, SPACE);
      }
    }
  }

  /** Where a voyage ends: a planet that looks good enough to eat. */
  static void destination(Pen pen) {
    pen.glow(0, 0, 1, CHEESE.withAlpha(0.35f));
    pen.ball(0, 0, 1, CRUST);
    pen.box(0, 0, 0.82f, 0.82f, 0.82f, CHEESE, ORANGE);
    pen.disc(-0.35f, -0.3f, 0.2f, TOMATO);
    pen.disc(0.38f, -0.12f, 0.17f, TOMATO);
    pen.disc(-0.05f, 0.42f, 0.21f, TOMATO);
    pen.disc(0.1f, -0.52f, 0.08f, MOSS);
    pen.disc(-0.5f, 0.22f, 0.08f, MOSS);
    pen.disc(0.45f, 0.38f, 0.08f, MOSS);
  }

  /** The crew's ship, flying to the right. */
  static void ship(Pen pen, float flicker) {
    pen.polygon(ORANGE, -0.7f, -0.22f, -0.7f, 0.22f, -1.35f - 0.15f * flicker, 0);
    pen.polygon(TOMATO, -0.9f, -0.75f, -0.1f, -0.3f, -0.1f, 0.3f, -0.9f, 0.75f, -0.65f, 0);
    pen.polygon(CREAM, -0.75f, -0.32f, 0.3f, -0.42f, 1.05f, 0, 0.3f, 0.42f, -0.75f, 0.32f);
    pen.disc(0.25f, 0, 0.2f, SKY);
  }

  private static void planet(Pen pen, Color color) {
    pen.glow(0, 0, 0.9f, color.withAlpha(0.3f));
    pen.ball(0, 0, 1, color);
    Color band = color.mix(CREAM, 0.45f).withAlpha(0.6f);
    pen.oval(-0.2f, -0.35f, 0.5f, 0.11f, band);
    pen.oval(0.25f, 0.1f, 0.55f, 0.1f, band);
    pen.oval(-0.2f, 0.5f, 0.3f, 0.08f, band);
  }

  /** The near (0) or the far (1) half of a planet's ring. */
  private static void arc(Pen pen, Color color, int half) {
    float[] points = new float[18];
    for (int i = 0; i < 9; i++) {
      double angle = Math.PI * (half + i / 8.0);
      float along = 1.05f * (float) Math.cos(angle);
      points[2 * i] = along;
      points[2 * i + 1] = 0.28f * (float) Math.sin(angle) - 0.3f * along;
    }
    pen.stroke(color.mix(CREAM, 0.6f), 0.13f, points);
  }

  private static void rock(Pen pen, Color color, float turn) {
    float[] corners = new float[14];
    for (int i = 0; i < 7; i++) {
      double angle = turn + i * 2 * Math.PI / 7;
      float reach = 1 - 0.12f * (i * 5 % 3);
      corners[2 * i] = reach * (float) Math.cos(angle);
      corners[2 * i + 1] = reach * (float) Math.sin(angle);
    }
    pen.polygon(color.mix(SPACE, 0.3f), corners);
    pen.at(-0.08f, -0.12f, 0.8f).polygon(color, corners);
    pen.disc(0.15f, 0.05f, 0.2f, color.mix(SPACE, 0.3f));
  }
}

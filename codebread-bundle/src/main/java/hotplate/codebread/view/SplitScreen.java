package hotplate.codebread.view;

import hotplate.api.canvas.Canvas;
import hotplate.api.input.Controls;
import hotplate.api.input.Prompts;
import hotplate.api.scene.Camera;
import hotplate.api.scene.View;
import hotplate.api.scene.Viewport;
import hotplate.api.ui.Box;
import hotplate.codebread.rules.screen.Audience;
import hotplate.codebread.rules.state.Menu;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.view.hud.Dashboard;
import hotplate.codebread.view.hud.HudPainter;
import hotplate.codebread.view.hud.Labels;
import hotplate.codebread.view.hud.Notices;
import hotplate.codebread.view.hud.ObjectMenu;
import hotplate.codebread.view.hud.ShipMap;
import hotplate.codebread.view.hud.TopBar;
import hotplate.codebread.view.models.Palette;
import hotplate.codebread.view.screens.Cards;
import hotplate.codebread.view.world.AnimationState;
import hotplate.codebread.view.world.Cameras;
import hotplate.codebread.view.world.FrameContext;
import hotplate.codebread.view.world.Visibility;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;

/** Lays out one frame of a shift: a view for each player at this machine, and what they share. */
record SplitScreen(
    FrameContext frame,
    Visibility visibility,
    Prompts prompts,
    Audience audience,
    ShiftState shiftState,
    AnimationState memory,
    ShipMap map) {
  private static final float INVITATION_SECONDS = 20;

  /** Without {@code playing}, the views show the ship alone, as a backdrop for a menu. */
  void draw(boolean playing) {
    List<Person> players = new ArrayList<>();
    for (int player : audience.local()) {
      for (Person person : shiftState.world().crew) {
        if (person.player == player) {
          players.add(person);
        }
      }
    }
    Canvas screen = frame.scene().canvas();
    HudPainter painter = new HudPainter(screen, frame, prompts);
    // Quarter views are too low to lie under the top bar.
    boolean quarters = players.size() > 2;
    float barShare = quarters ? Math.min(0.3f, TopBar.HEIGHT / screen.height()) : 0;
    float mapSide = Math.min(players.size() > 1 ? 164 : 190, screen.height() * 0.27f);
    if (players.isEmpty()) {
      onlooker(playing);
    }
    for (int i = 0; i < players.size(); i++) {
      Viewport part = Viewport.split(i, players.size());
      Viewport port =
          new Viewport(
              part.x(),
              barShare + part.y() * (1 - barShare),
              part.width(),
              part.height() * (1 - barShare));
      follow(players.get(i), port, players.size(), mapSide, playing);
    }
    float top = barShare * screen.height();
    float middleX = screen.width() / 2;
    float middleY = (top + screen.height()) / 2;
    if (players.size() == 3) {
      screen.panel(middleX, middleY, middleX, screen.height() - middleY, 0, Palette.SPACE);
    }
    if (players.size() > 1) {
      screen.panel(middleX - 3, top, 6, screen.height() - top, 0, Palette.SPACE);
    }
    if (quarters) {
      screen.panel(0, middleY - 3, screen.width(), 6, 0, Palette.SPACE);
    }
    TopBar.draw(painter, shiftState, quarters);
    if (playing) {
      Box corner =
          new Box(screen.width() - mapSide - 10, screen.height() - mapSide - 10, mapSide, mapSide);
      map.draw(
          painter,
          shiftState,
          switch (players.size()) {
            case 2 -> new Box(middleX - mapSide / 2, corner.y(), mapSide, mapSide);
            case 3 -> new Box(middleX, middleY, middleX, screen.height() - middleY).inset(10);
            case 4 -> new Box(middleX - mapSide / 2, middleY - mapSide / 2, mapSide, mapSide);
            default -> corner;
          });
      Notices.draw(painter, shiftState, memory, audience, TopBar.HEIGHT + 4);
      if (!players.isEmpty()
          && !audience.online()
          && players.size() < Controls.MAX_PLAYERS
          && frame.seconds() < INVITATION_SECONDS) {
        Cards.invite(painter, players.size(), 0, screen.height() - Dashboard.HEIGHT - 14);
      }
    }
  }

  private void onlooker(boolean playing) {
    Canvas screen = frame.scene().canvas();
    Camera camera =
        Cameras.overview(shiftState.ship().deck(), screen.width() / screen.height(), 0, 0);
    View view = visibility.view(frame.scene(), camera, Viewport.FULL);
    if (playing) {
      new Labels(
              new HudPainter(view.canvas(), frame, prompts),
              view,
              shiftState,
              Box.of(view.canvas()).inset(0, TopBar.HEIGHT, 0, 0))
          .draw(null, memory);
    }
  }

  private void follow(Person person, Viewport port, int players, float mapSide, boolean playing) {
    Canvas screen = frame.scene().canvas();
    float aspect = port.width() * screen.width() / (port.height() * screen.height());
    float metresHigh = players == 1 ? 11.5f : players == 2 ? 12.5f : 7.2f;
    View view =
        visibility.view(
            frame.scene(), Cameras.following(frame, shiftState, person, metresHigh, aspect), port);
    if (!playing) {
      return;
    }
    HudPainter painter = new HudPainter(view.canvas(), frame, prompts);
    Box below = Box.of(view.canvas()).inset(0, players > 2 ? 0 : TopBar.HEIGHT, 0, 0);
    new Labels(painter, view, shiftState, below.inset(0, 0, 0, Dashboard.HEIGHT))
        .draw(person, memory);
    boolean onRight = port.x() > 0;
    float mapWidth = players == 1 ? mapSide : players == 3 ? 0 : mapSide / 2;
    Box free = below.inset(onRight ? mapWidth : 0, 0, onRight ? 0 : mapWidth, 0);
    Dashboard.draw(painter, view, shiftState, person, free, onRight);
    Menu menu = person.menu;
    var place = new Vector2f();
    if (menu != null && view.project(person.x, 0, person.y, place)) {
      ObjectMenu.draw(
          painter,
          shiftState,
          person,
          menu,
          (players == 2 ? below : free).inset(12, 6, 8, players > 2 ? 58 : Dashboard.HEIGHT),
          place.x);
    }
  }
}

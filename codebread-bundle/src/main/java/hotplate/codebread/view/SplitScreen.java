package hotplate.codebread.view;

import hotplate.api.canvas.Canvas;
import hotplate.api.input.Controls;
import hotplate.api.input.Prompts;
import hotplate.api.scene.Camera;
import hotplate.api.scene.View;
import hotplate.api.scene.Viewport;
import hotplate.api.ui.Box;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.screen.Audience;
import hotplate.codebread.rules.state.Menu;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.view.hud.Dashboard;
import hotplate.codebread.view.hud.FlowLegend;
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
import java.util.Optional;
import org.joml.Vector2f;

/** Lays out one frame of a shift: the views of the players at this machine, and the interface. */
record SplitScreen(
    FrameContext frame,
    Visibility visibility,
    Prompts prompts,
    Audience audience,
    ShiftState state,
    AnimationState memory,
    ShipMap map) {

  private static final float INVITATION_SECONDS = 20;

  /** A view that is sliding in gets its labels once it is this wide and high. */
  private static final float LABELLED_UNITS = 110;

  /** What a menu needs beside a person, on top of its own width. */
  private static final float MENU_GAP = 90;

  /** Without {@code playing}, the views show the ship alone, as a backdrop for a menu. */
  void draw(boolean playing, boolean flow) {
    List<Person> players = players();
    Canvas canvas = frame.scene().canvas();
    var hud = new HudPainter(canvas, frame, prompts);
    Box screen = Box.of(canvas);
    Box clear = screen.inset(0, TopBar.HEIGHT, 0, players.isEmpty() ? 0 : Dashboard.HEIGHT);
    Panes.Layout layout =
        players.isEmpty()
            ? overview(screen)
            : new Panes(frame, state, memory, screen, clear).of(players);
    boolean quarters = players.size() > 2 && layout.split() > 0.5f;
    dividers(canvas, layout, players.size());
    TopBar.draw(hud, state);

    // What lies over the views, so that labels and arrows keep out from under it.
    var covers = new ArrayList<Box>();
    if (playing) {
      Box mapBox = mapBox(screen, layout, players.size());
      map.draw(hud, state, mapBox);
      covers.add(mapBox);
      var notices = new Notices(hud, state, memory, audience);
      covers.addAll(quarters ? notices.drawOnDivider(layout.dividerY()) : notices.draw());
      if (flow) {
        covers.add(FlowLegend.draw(hud, clear));
      }
    }
    float[] personX = new float[players.size()];
    for (Panes.Pane pane : layout.panes()) {
      View view = visibility.view(frame.scene(), pane.camera(), pane.port());
      if (playing) {
        label(view, pane, clear, covers);
        Dashboard.vignette(view, frame, state, pane.people());
      }
      for (Person person : pane.people()) {
        var place = new Vector2f();
        view.project(person.x, 0, person.y, place);
        personX[players.indexOf(person)] = pane.box().x() + place.x;
      }
    }
    for (int i = 0; i < players.size() && playing; i++) {
      Box column = column(screen, i, players.size());
      Dashboard.draw(hud, state, players.get(i), column);
      Box own =
          ownView(layout, clear, players.get(i))
              .orElse(players.size() == 1 ? clear : within(clear, column));
      Dashboard.warn(
          hud, state, players.get(i), own.inset(0, 0, 0, layout.split() > 0.5f ? 22 : 0));
    }
    for (int i = 0; i < players.size() && playing; i++) {
      Menu menu = players.get(i).menu;
      if (menu != null) {
        Box room = menuRoom(layout, clear, players, personX, i).inset(12, 6, 8, 0);
        ObjectMenu.draw(hud, state, players.get(i), menu, room, personX[i], map);
      }
    }
    if (playing
        && !players.isEmpty()
        && !audience.online()
        && players.size() < Controls.MAX_PLAYERS
        && frame.seconds() > Notices.BRIEF_SECONDS
        && frame.seconds() < INVITATION_SECONDS) {
      Cards.invite(hud, players.size(), 0, TopBar.HEIGHT + 16);
    }
  }

  private List<Person> players() {
    List<Person> players = new ArrayList<>();
    for (int player : audience.local()) {
      for (Person person : state.world().crew) {
        if (person.player == player) {
          players.add(person);
        }
      }
    }
    return players;
  }

  private Panes.Layout overview(Box screen) {
    Camera camera = Cameras.overview(state.ship().deck(), screen.width() / screen.height(), 0, 0);
    var whole = new Panes.Pane(screen, Viewport.FULL, camera, List.of());
    return new Panes.Layout(List.of(whole), 0, screen.right(), screen.bottom());
  }

  /** Each view is edged in its player's colour. */
  private static void dividers(Canvas canvas, Panes.Layout layout, int players) {
    if (layout.split() == 0) {
      return;
    }
    float x = layout.dividerX();
    float y = layout.dividerY();
    if (players == 3) {
      canvas.panel(x, y, canvas.width() - x, canvas.height() - y, 0, Palette.SPACE);
    }
    canvas.panel(x - 6, 0, 12, canvas.height(), 0, Palette.SPACE);
    for (Panes.Pane pane : layout.panes()) {
      Box box = pane.box();
      float edge = box.x() > 0 ? x + 6 : x - 9;
      canvas.panel(edge, box.y(), 3, box.height(), 0, Palette.crew(pane.people().get(0).seat));
    }
    if (players > 2) {
      float band = Notices.DIVIDER_HEIGHT * layout.split();
      canvas.panel(0, y - band / 2, canvas.width(), band, 0, Palette.SPACE);
    }
  }

  private void label(View view, Panes.Pane pane, Box clear, List<Box> covers) {
    Box box = pane.box();
    Box free = within(clear, box);
    if (free.width() < LABELLED_UNITS || free.height() < LABELLED_UNITS) {
      return;
    }
    List<Box> hidden = covers.stream().map(cover -> relative(cover, box)).toList();
    var hud = new HudPainter(view.canvas(), frame, prompts);
    new Labels(hud, view, state, relative(free, box), hidden).draw(pane.people(), memory);
  }

  private float mapWidth(Box screen, int players) {
    Deck deck = state.ship().deck();
    float most = players > 2 ? 1.1f : 1.4f;
    return mapSide(screen, players)
        * Math.max(0.6f, Math.min(most, deck.columns() / (float) deck.rows()));
  }

  private static float mapSide(Box screen, int players) {
    return Math.min(players > 2 ? 132 : players == 2 ? 156 : 180, screen.height() * 0.27f);
  }

  private Box mapBox(Box screen, Panes.Layout layout, int players) {
    if (players == 3 && layout.split() == 1) {
      return screen.inset(layout.dividerX() + 10, layout.dividerY() + 22, 10, Dashboard.HEIGHT);
    }
    Deck deck = state.ship().deck();
    float width = mapWidth(screen, players);
    float height =
        Math.min(mapSide(screen, players), 12 + (width - 12) * deck.rows() / deck.columns());
    float x = players > 1 ? screen.middleX() - width / 2 : screen.right() - width - 10;
    return new Box(x, screen.bottom() - height - 10, width, height);
  }

  /** Where along the screen's bottom a player's gauges are, however the views are divided. */
  private Box column(Box screen, int index, int players) {
    float mapWidth = mapWidth(screen, players);
    if (players == 1) {
      return screen.inset(4, 0, mapWidth + 10, 0);
    }
    int columns = players > 2 ? 4 : 2;
    float width = (screen.width() - mapWidth - 8) / columns;
    float x = 4 + index * width + (index < columns / 2 ? 0 : mapWidth);
    return new Box(x, 0, width, screen.height());
  }

  /**
   * A player's own view; in a shared one, the side away from the others, or a part that no other
   * open menu has.
   */
  private Box menuRoom(
      Panes.Layout layout, Box clear, List<Person> players, float[] personX, int index) {
    Person person = players.get(index);
    Optional<Box> own = ownView(layout, clear, person);
    if (own.isPresent()) {
      return own.get();
    }
    List<Person> choosing = players.stream().filter(other -> other.menu != null).toList();
    if (choosing.size() == 1 && players.size() > 1) {
      float othersRight = 0;
      for (float x : personX) {
        othersRight += x - personX[index];
      }
      Box away =
          othersRight > 0
              ? clear.inset(0, 0, clear.right() - personX[index], 0)
              : clear.inset(personX[index], 0, 0, 0);
      return away.width() > ObjectMenu.width(state, person) + MENU_GAP ? away : clear;
    }
    float width = clear.width() / choosing.size();
    return new Box(choosing.indexOf(person) * width, clear.y(), width, clear.height());
  }

  private static Optional<Box> ownView(Panes.Layout layout, Box clear, Person person) {
    return layout.panes().stream()
        .filter(pane -> layout.split() > 0.5f && pane.people().contains(person))
        .map(pane -> within(clear, pane.box()))
        .findFirst();
  }

  private static Box within(Box one, Box other) {
    float x = Math.max(one.x(), other.x());
    float y = Math.max(one.y(), other.y());
    return new Box(
        x,
        y,
        Math.max(0, Math.min(one.right(), other.right()) - x),
        Math.max(0, Math.min(one.bottom(), other.bottom()) - y));
  }

  private static Box relative(Box box, Box origin) {
    return new Box(box.x() - origin.x(), box.y() - origin.y(), box.width(), box.height());
  }
}

package hotplate.pause.pages;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.problem.ProblemException;
import hotplate.api.scene.Scene;
import hotplate.api.ui.Response;
import hotplate.kit.save.StateFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The running menu: hands each tick's input to the top page. */
public final class Menu implements Game {
  /** The main menu, whose keys can be rebound as a game's can. */
  public static final GameInfo MAIN =
      GameInfo.of("menu", "Menu", "Choose a game.", Controls.standard(1));

  /** The room for the prompts, at the bottom of the screen. */
  public static final float FOOTER_HEIGHT = 52;

  private final GameContext context;
  private final StateFormat<MenuState> format;
  private final MenuState menuState;
  private final Pages source;
  private final MenuView view;
  private List<Page> pages;
  private Optional<Page> beside;
  private boolean changed;

  /** Takes a way to make the home page, from the saves that the other pages list. */
  public Menu(
      Services services,
      GameContext context,
      StateFormat<MenuState> format,
      MenuState menuState,
      Function<SavePages, Home> home) {
    this.context = context;
    this.format = format;
    this.menuState = menuState;
    source = new Pages(services, menuState, context, home);
    view = new MenuView(context, menuState, source.home());
    pages = source.build();
    beside = source.beside(pages.get(0));
  }

  @Override
  public void tick(Input input) {
    menuState.advance();
    if (menuState.tick() == 1 && !menuState.isOverGame()) {
      // The game that this menu replaced was saved only after the menu had started.
      source.home().readAgain();
      rebuild();
    }
    Pointer pointer = menuState.settle(input.pointer());
    PlayerInput player = anyPlayer(input);
    changed = !player.held().isEmpty();
    if (top().layout() == Page.Layout.TEXT) {
      type(player, pointer, input.typed());
    } else if (!menuState.holdsInput()) {
      handleAll(player, pointer);
    }
    // In every tick, because an idle menu gets only a few a second, and packs arrive at any time.
    rebuild();
  }

  private void type(PlayerInput player, Pointer pointer, String typed) {
    changed |= !typed.isEmpty();
    Response.Kind kind =
        switch (menuState.field().update(player, pointer, typed)) {
          case EDITING -> Response.Kind.NONE;
          case ACCEPTED -> Response.Kind.CHOSEN;
          case CANCELLED -> Response.Kind.BACK;
        };
    Sounds.of(act(top(), new Response(kind, "accept", 0))).ifPresent(context.audio()::play);
  }

  @Override
  public InputMode inputMode(int seat) {
    return top().layout() == Page.Layout.TEXT ? InputMode.TEXT : InputMode.MENU;
  }

  /** Over a game there may be several players at this screen, and each can steer the menu. */
  private static PlayerInput anyPlayer(Input input) {
    if (input.players().size() <= 1) {
      return input.player(0);
    }
    return new PlayerInput(
        input.players().stream().flatMap(each -> each.held().stream()).collect(Collectors.toSet()),
        input.players().stream().flatMap(each -> each.pressed().stream()).toList(),
        Map.of());
  }

  private void handleAll(PlayerInput player, Pointer pointer) {
    followPointer(pointer);
    if (player.pressed().size() <= 1) {
      handle(player, pointer);
    } else {
      // After a slow frame several presses come at once, and each may be for another page.
      for (String action : player.pressed()) {
        if (!menuState.holdsInput()) {
          handle(new PlayerInput(player.held(), List.of(action), Map.of()), Pointer.NONE);
        }
      }
    }
  }

  /** The pointer crosses freely between the home page and the list beside it. */
  private void followPointer(Pointer pointer) {
    if (!pointer.moved() && !pointer.clicked()) {
      return;
    }
    if (top().layout() == Page.Layout.HOME
        && beside.filter(page -> over(page, pointer)).isPresent()) {
      enterModes();
    } else if (top().layout() == Page.Layout.SIDE && over(pages.get(0), pointer)) {
      menuState.close();
      rebuild();
    }
  }

  private void handle(PlayerInput player, Pointer pointer) {
    Page page = top();
    Response response = page.list().update(menuState.top().focus(), player, pointer);
    if ((pointer.clicked() && pointer.target().equals(MenuView.BACK_AREA))
        || (page.layout() == Page.Layout.SIDE && player.wasPressed(Action.LEFT))) {
      response = new Response(Response.Kind.BACK, "", 0);
    } else if (page.layout() == Page.Layout.HOME
        && beside.isPresent()
        && player.wasPressed(Action.RIGHT)) {
      enterModes();
      response = new Response(Response.Kind.MOVED, "", 0);
    }
    if (response.kind() == Response.Kind.NONE) {
      return;
    }
    Response.Kind outcome = act(page, response);
    // A drag answers in every tick, but clicks only as the value changes.
    if (rebuild() || outcome != Response.Kind.SLID) {
      Sounds.of(outcome).ifPresent(context.audio()::play);
    }
    changed = true;
  }

  private Response.Kind act(Page page, Response response) {
    try {
      switch (response.kind()) {
        case CHOSEN, STEPPED, SLID ->
            page.row(response.id()).orElseThrow().action().accept(response);
        case BACK -> goBack(page, response);
        case MOVED -> {
          if (page.layout() == Page.Layout.HOME) {
            menuState.hop();
          }
        }
        case NONE, REFUSED -> {}
      }
      return response.kind();
    } catch (ProblemException e) {
      e.problems().forEach(problem -> context.notice(problem.sentence()));
      return Response.Kind.REFUSED;
    }
  }

  private void goBack(Page page, Response response) {
    if (page.layout() == Page.Layout.HOME) {
      menuState.top().focus().moveTo(page.rows().size() - 1);
    } else if (page.layout() == Page.Layout.DIALOG && !page.rows().isEmpty()) {
      page.rows().get(0).action().accept(response);
    } else if (menuState.places().size() == 1) {
      source.backToGame();
    } else {
      menuState.close();
    }
  }

  private void enterModes() {
    top()
        .focused(menuState.top().focus())
        .ifPresent(row -> menuState.open(OpenPage.Kind.MODES, source.home().gameOf(row.item())));
    rebuild();
  }

  /** Returns whether the top page now shows something else. */
  private boolean rebuild() {
    Page before = top();
    pages = source.build();
    if (before.layout() == Page.Layout.SHEET && before.title().equals(top().title())) {
      top().keepFocus(menuState.top().focus(), before);
    }
    beside = source.beside(pages.get(0));
    menuState.highlight(
        pages
            .get(0)
            .focused(menuState.places().get(0).focus())
            .map(row -> source.home().pictured(row.item()))
            .orElse(""));
    boolean differs = !top().items().equals(before.items());
    changed |= differs || !top().text().equals(before.text());
    return differs;
  }

  private Page top() {
    return pages.get(pages.size() - 1);
  }

  private static boolean over(Page page, Pointer pointer) {
    return pointer.target().startsWith(page.list().name());
  }

  @Override
  public void describe(Scene scene, float alpha) {
    source.home().music().ifPresent(context.audio()::music);
    view.describe(scene, alpha, pages, beside);
  }

  @Override
  public Snapshot snapshot() {
    return format.snapshot(menuState);
  }

  @Override
  public Map<String, Object> state() {
    return new TreeMap<>(
        Map.of(
            "page", menuState.top().kind().name().toLowerCase(Locale.ROOT),
            "focus",
                top().focused(menuState.top().focus()).map(row -> row.item().id()).orElse("")));
  }

  @Override
  public boolean idle() {
    return menuState.atRest() && !changed && !menuState.isOverGame() && top().progress().isEmpty();
  }
}

package hotplate.host.run;

import hotplate.api.canvas.Canvas;
import hotplate.api.game.Game;
import hotplate.api.problem.ProblemException;
import hotplate.api.render.Picture;
import hotplate.api.render.Screen;
import hotplate.api.scene.Scene;
import hotplate.host.simulation.Simulation;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Draws the engine's game with the host's overlay on top, or the overlay alone if the game cannot
 * be drawn.
 */
public final class Pictures {
  /** Something that changes how the game is drawn, and draws over it. */
  public interface Layer {
    /** The scene for the game to describe itself to. */
    Scene over(Scene scene);

    void draw(Scene scene);
  }

  private Optional<Layer> layer = Optional.empty();
  private BiConsumer<Scene, Game> ghost = (scene, game) -> {};
  private Consumer<Canvas> tools = canvas -> {};
  private Consumer<Scene> pauseMenu = scene -> {};
  private BooleanSupplier paused = () -> false;
  private boolean worldOnly;
  private final Engine engine;
  private final ScreenOwner screens;
  private final Overlay overlay;

  Pictures(Engine engine, ScreenOwner screens, Overlay overlay) {
    this.engine = engine;
    this.screens = screens;
    this.overlay = overlay;
  }

  public Overlay overlay() {
    return overlay;
  }

  public void layer(Optional<Layer> next) {
    layer = next;
  }

  /** Sets what is added to the game's world, and what is drawn over all else. */
  public void decorate(BiConsumer<Scene, Game> inWorld, Consumer<Canvas> onTop) {
    ghost = inWorld;
    tools = onTop;
  }

  /** Sets what draws the pause menu, and tells whether that has stopped the game. */
  public void pauseMenu(Consumer<Scene> menu, BooleanSupplier stopsGame) {
    pauseMenu = menu;
    paused = stopsGame;
  }

  /** Draws a frame; false if nothing was shown. */
  public boolean draw(float alpha) {
    return show(paused.getAsBoolean() ? 1 : alpha, Screen::end).orElse(false);
  }

  /** Draws a frame, and returns the picture. */
  public Picture capture() {
    return show(1, Screen::endAndCapture)
        .orElseThrow(
            () ->
                new ProblemException(
                    "no picture can be taken: " + engine.halt().orElse("").replaceFirst("\\.$", ""),
                    ""));
  }

  /** Likewise, with nothing that is drawn on a canvas. */
  public Picture captureWorld() {
    worldOnly = true;
    try {
      return capture();
    } finally {
      worldOnly = false;
    }
  }

  /** The hit area under a point of the last frame. */
  public String hit(float x, float y) {
    return screens
        .hitScene(x, y)
        .map(this::hit)
        .or(() -> screens.opened().flatMap(screen -> screen.hit(x, y)))
        .orElse("");
  }

  private String hit(HitScene finder) {
    Scene scene = finder.scene();
    return engine
        .ask(
            game -> {
              engine.fork().simulation().map(Simulation::game).orElse(game).describe(scene, 1);
              pauseMenu.accept(scene);
              return finder.target();
            })
        .orElse("");
  }

  private <T> Optional<T> show(float alpha, Function<Screen, T> end) {
    Optional<T> shown =
        engine.ask(
            game ->
                end.apply(
                    paint(
                        scene -> {
                          engine
                              .fork()
                              .simulation()
                              .map(Simulation::game)
                              .orElse(game)
                              .describe(scene, alpha);
                          ghost.accept(scene, game);
                        })));
    if (shown.isPresent()) {
      return shown;
    }
    // If even that fails, the halt is named in the log and the title bar, which need no renderer.
    return Supervisor.call(() -> end.apply(paint(scene -> {}))).value();
  }

  /** Begins and describes a frame, for the caller to end. */
  Screen paint(Consumer<Scene> world) {
    Screen screen = screens.screen();
    Scene scene = worldOnly ? WorldOnly.of(screen.begin()) : screen.begin();
    world.accept(layer.map(each -> each.over(scene)).orElse(scene));
    layer.ifPresent(each -> each.draw(scene));
    pauseMenu.accept(scene);
    overlay.draw(scene.canvas(), screen, engine.halt());
    tools.accept(scene.canvas());
    return screen;
  }
}

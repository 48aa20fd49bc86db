package hotplate.host;

import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.input.Key;
import hotplate.api.input.PadButton;
import hotplate.api.input.PlayerInput;
import hotplate.api.pause.PauseMenu;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Scene;
import hotplate.api.scene.Viewport;
import hotplate.api.settings.Setting;
import hotplate.api.ui.TextField;
import hotplate.api.words.Text;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A game that uses words, a setting, every input mode and the pause menu. */
public final class Signpost implements GameProvider {
  public static final Launch LAUNCH = Launch.of("signpost", Map.of());
  public static final Action FIRE = Action.of("fire", "Fire", Key.MOUSE_LEFT, Key.M, PadButton.X);
  public static final Action LOOK = Action.of("look", "Look round");
  public static final Action RESET = Action.of("reset", "Reset");
  private static final Action HIDDEN = Action.of("hidden", "Never in the menu");
  public static final Setting.Flag BOLD = new Setting.Flag("bold", "Bold", false);
  public static final String GERMAN =
      """
      msgid ""
      msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"

      msgid "{0} shot"
      msgid_plural "{0} shots"
      msgstr[0] "ein Schuss"
      msgstr[1] "{0} Schüsse"

      msgid "Player {0} has fired {1}."
      msgstr "{1} von Spieler {0}."
      """;

  private static final class State {
    int ticks;
    int shots;
    int clicks;
    float yaw;
    boolean looking;
    Text news = Text.EMPTY;

    /** What a careless author would keep: text that the tick has translated. */
    String translated = "";

    String name = "";
    @Nullable TextField field;
  }

  private final StateCodec codec = new StateCodec();

  @Override
  public GameInfo info() {
    return GameInfo.of("signpost", "Signpost", "", Controls.standard(2, FIRE, LOOK));
  }

  @Override
  public Optional<PauseMenu> pauseMenu() {
    return Optional.of(PauseMenu.STANDARD.withEntries(HIDDEN, RESET).withSettings(BOLD));
  }

  @Override
  public Game start(GameContext context) {
    return new Playing(context, new State());
  }

  @Override
  public Game restore(GameContext context, Snapshot snapshot) {
    return new Playing(context, codec.read(snapshot.part("state"), State.class));
  }

  private final class Playing implements Game {
    private final GameContext context;
    private final State state;

    Playing(GameContext context, State state) {
      this.context = context;
      this.state = state;
    }

    @Override
    public void tick(Input input) {
      state.ticks++;
      TextField field = state.field;
      if (field != null) {
        if (field.update(input) != TextField.Outcome.EDITING) {
          state.name = field.text();
          state.field = null;
        }
        return;
      }
      state.clicks +=
          input.pointer().clicked() && input.pointer().target().equals("button") ? 1 : 0;
      for (int seat = 0; seat < input.players().size(); seat++) {
        PlayerInput player = input.player(seat);
        state.yaw += player.lookX();
        state.looking ^= player.wasPressed(LOOK);
        state.shots = player.wasPressed(RESET) ? 0 : state.shots;
        if (player.wasPressed(FIRE)) {
          state.news =
              Text.of(
                  "Player {0} has fired {1}.",
                  seat + 1, Text.plural("{0} shot", "{0} shots", ++state.shots));
          state.translated = context.words().tr(state.news);
          context.notice(state.news);
        }
        if (player.wasPressed(Action.USE)) {
          state.field = new TextField("", 200);
        }
        if (player.wasPressed(Action.UP) && context.setting(BOLD)) {
          state.shots++;
        }
      }
    }

    @Override
    public InputMode inputMode(int seat) {
      return state.field != null ? InputMode.TEXT : state.looking ? InputMode.LOOK : InputMode.PLAY;
    }

    @Override
    public boolean showsPauseEntry(Action entry) {
      return !entry.equals(HIDDEN);
    }

    @Override
    public void describe(Scene scene, float alpha) {
      String news = context.words().tr(state.news);
      scene
          .canvas()
          .text(context.setting(BOLD) ? "*" + news : news, 0, 0, TextStyle.of(20, Color.WHITE));
      scene
          .view(Camera.orbit(new Vector3f(), 5, 0, 45, 40), Viewport.split(1, 2))
          .canvas()
          .hitArea("button", 0, 0, 100, 100);
    }

    @Override
    public Snapshot snapshot() {
      return Snapshot.builder(1).state("state", codec.write(state)).build();
    }

    @Override
    public Map<String, Object> state() {
      return Map.of(
          "ticks",
          state.ticks,
          "shots",
          state.shots,
          "clicks",
          state.clicks,
          "yaw",
          state.yaw,
          "name",
          state.name,
          "translated",
          state.translated);
    }
  }
}

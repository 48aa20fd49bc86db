package hotplate.kit.game;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.Snapshot;
import hotplate.kit.save.StateFormat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;

/**
 * A game whose whole state is one object. A subclass ticks and describes it, and gets its snapshot
 * and the {@code state} of {@code play --json} from here.
 *
 * @param <S> the class of the state
 */
public abstract class SimpleGame<S> implements Game {
  /** All that the game gets from the platform. */
  protected final GameContext context;

  /** All that a tick depends on. */
  protected final S state;

  private final StateFormat<S> format;

  /** Takes a new state, or one that the format has restored. */
  protected SimpleGame(GameContext context, StateFormat<S> format, S state) {
    this.context = context;
    this.format = format;
    this.state = state;
  }

  @Override
  public Snapshot snapshot() {
    return format.snapshot(state);
  }

  /** The state's fields, as they are saved. */
  @Override
  public Map<String, Object> state() {
    try {
      return new ObjectMapper().readValue(format.codec().write(state), new TypeReference<>() {});
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

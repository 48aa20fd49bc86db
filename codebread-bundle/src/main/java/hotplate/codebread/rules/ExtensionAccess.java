package hotplate.codebread.rules;

import hotplate.codebread.extension.Aboard;
import hotplate.codebread.extension.Thing;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.fire.Fires;
import hotplate.codebread.rules.life.Life;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.ShiftState;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A shift, as one extension sees it for one tick. */
final class ExtensionAccess implements Aboard {
  private final ShiftState state;
  private final String extension;

  ExtensionAccess(ShiftState state, String extension) {
    this.state = state;
    this.extension = extension;
  }

  @Override
  public int tick() {
    return state.world().tick;
  }

  @Override
  public List<Thing> things() {
    return state.bodies().stream().map(this::thing).toList();
  }

  @Override
  public List<Thing> things(String kind) {
    return state.bodies().stream()
        .filter(body -> body.kindId().equals(kind))
        .map(this::thing)
        .toList();
  }

  @Override
  public double oxygen(int room) {
    return state.world().rooms.get(room).air.oxygen();
  }

  @Override
  public double carbonDioxide(int room) {
    return state.world().rooms.get(room).air.carbonDioxide();
  }

  @Override
  public void addGas(Thing where, double oxygen, double carbonDioxide) {
    state
        .air()
        .add(
            Atmosphere.disc(state, (float) where.xMetres(), (float) where.yMetres()),
            oxygen,
            carbonDioxide);
  }

  @Override
  public void setBurning(Thing thing, boolean burning) {
    Body body = state.body(thing.id());
    if (body != null && burning) {
      Fires.ignite(state, body);
    } else if (body != null) {
      Fires.putOut(state, body);
    }
  }

  @Override
  public void water(Thing thing) {
    if (state.body(thing.id()) instanceof Item item) {
      item.waterSeconds = item.kind.waterSeconds();
    }
  }

  @Override
  public void changeHealth(Thing thing, double amount) {
    if (!Double.isFinite(amount)) {
      throw new IllegalArgumentException("a change of health must be finite, not " + amount);
    }
    Body body = state.body(thing.id());
    if (body != null) {
      if (amount < 0) {
        Life.harm(state, body, (float) -amount);
      } else {
        body.harm = (float) Math.max(0, body.harm - amount);
      }
    }
  }

  @Override
  public void announce(String sentence) {
    state.events().add(Event.of(Event.Kind.ANNOUNCED, sentence));
  }

  @Override
  public double random() {
    return state.world().dice.share();
  }

  @Override
  public double recall(String key) {
    Map<String, Double> memory = state.world().memories.get(extension);
    return memory == null ? 0 : memory.getOrDefault(key, 0.0);
  }

  @Override
  public void remember(String key, double value) {
    state.world().memories.computeIfAbsent(extension, id -> new TreeMap<>()).put(key, value);
  }

  private Thing thing(Body body) {
    return new Thing(
        body.id,
        body.kindId(),
        body.x,
        body.y,
        state.roomOf(body),
        body.healthShare(),
        body.burningTicks);
  }
}

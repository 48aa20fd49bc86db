package hotplate.codebread.rules;

import hotplate.codebread.extension.Aboard;
import hotplate.codebread.extension.Thing;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.fire.Fires;
import hotplate.codebread.rules.life.Life;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Run;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A shift, as one extension sees it for one tick. */
final class ExtensionAccess implements Aboard {
  private final Run run;
  private final String extension;

  ExtensionAccess(Run run, String extension) {
    this.run = run;
    this.extension = extension;
  }

  @Override
  public int tick() {
    return run.world().tick;
  }

  @Override
  public List<Thing> things() {
    return run.bodies().stream().map(this::thing).toList();
  }

  @Override
  public List<Thing> things(String kind) {
    return run.bodies().stream()
        .filter(body -> body.kindId().equals(kind))
        .map(this::thing)
        .toList();
  }

  @Override
  public double oxygen(int room) {
    return run.world().rooms.get(room).air.oxygen();
  }

  @Override
  public double carbonDioxide(int room) {
    return run.world().rooms.get(room).air.carbonDioxide();
  }

  @Override
  public void addGas(Thing where, double oxygen, double carbonDioxide) {
    run.air()
        .add(
            Atmosphere.disc(run, (float) where.xMetres(), (float) where.yMetres()),
            oxygen,
            carbonDioxide);
  }

  @Override
  public void setBurning(Thing thing, boolean burning) {
    Body body = run.body(thing.id());
    if (body != null && burning) {
      Fires.ignite(run, body);
    } else if (body != null) {
      Fires.putOut(run, body);
    }
  }

  @Override
  public void water(Thing thing) {
    if (run.body(thing.id()) instanceof Item item) {
      item.waterSeconds = item.kind.waterSeconds();
    }
  }

  @Override
  public void changeHealth(Thing thing, double amount) {
    if (!Double.isFinite(amount)) {
      throw new IllegalArgumentException("a change of health must be finite, not " + amount);
    }
    Body body = run.body(thing.id());
    if (body != null) {
      if (amount < 0) {
        Life.harm(run, body, (float) -amount);
      } else {
        body.harm = (float) Math.max(0, body.harm - amount);
      }
    }
  }

  @Override
  public void announce(String sentence) {
    run.events().add(Event.of(Event.Kind.ANNOUNCED, sentence));
  }

  @Override
  public double random() {
    return run.world().dice.share();
  }

  @Override
  public double recall(String key) {
    Map<String, Double> memory = run.world().memories.get(extension);
    return memory == null ? 0 : memory.getOrDefault(key, 0.0);
  }

  @Override
  public void remember(String key, double value) {
    run.world().memories.computeIfAbsent(extension, id -> new TreeMap<>()).put(key, value);
  }

  private Thing thing(Body body) {
    return new Thing(
        body.id,
        body.kindId(),
        body.x,
        body.y,
        run.roomOf(body),
        body.healthShare(),
        body.burningTicks);
  }
}

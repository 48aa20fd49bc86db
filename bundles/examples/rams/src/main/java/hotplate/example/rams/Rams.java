package hotplate.example.rams;

import hotplate.api.audio.*;
import hotplate.api.game.*;
import hotplate.api.input.*;
import hotplate.api.physics.*;
import hotplate.api.scene.Scene;
import hotplate.example.rams.Match.Phase;
import hotplate.kit.game.SimpleGame;
import hotplate.kit.save.*;
import java.util.*;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The rules of a match. Nothing here knows of swaps, rewinds or the network. */
final class Rams extends SimpleGame<Match> {
  static final StateFormat<Match> FORMAT =
      StateFormat.of(1, "match", Match.class)
          .withCodec(StateCodec.withoutNulls())
          .withCheck(Match::isValid);
  static final Action JUMP =
      new Action(
          "jump",
          "Jump",
          List.of(Key.Q),
          List.of(Key.RIGHT_SHIFT, Key.COMMA),
          List.of(PadButton.X));
  static final Action RESTART = Action.of("restart", "Start the match again");
  static final float SEA_LEVEL = -4;
  private static final Sound BEEP = Sound.of(Tone.sine(523, 0.25f));

  /** What outlasts a match: how many the players at this machine have won. */
  static final class Trophies {
    int won;
  }

  private final ProgressFile<Trophies> cups = ProgressFile.of(context, "cups.json", Trophies::new);

  Rams(GameContext context, Physics physics, Match match) {
    super(context, FORMAT, match);
    match.world.attach(physics, context.content());
  }

  @Override
  public void tick(Input input) {
    state.tick++;
    state.phaseTicks++;
    state.puffs.removeIf(puff -> state.tick - puff.tick() > 45);
    advance(input);
    state.rams.forEach(ram -> steer(ram, input));
    state.world.step();
    // All charges are found first, so that two rams that meet head on both land theirs.
    var charging = state.standing().stream().filter(ram -> ram.move == Ram.Move.CHARGE).toList();
    charging.forEach(this::butt);
    state.world.began().forEach(contact -> state.standing().forEach(ram -> meet(ram, contact)));
    for (Body body : state.world.bodies()) {
      if (body.position().y() < SEA_LEVEL) {
        emit(Effect.SPLASH, body.position());
        if (body.kind() == Body.Kind.CHARACTER) {
          emit(Effect.BLEAT, body.position());
        }
        state.world.remove(body);
      }
    }
  }

  private void advance(Input input) {
    int patience = input.anyPressed(Action.USE) ? 90 : 900;
    boolean again = state.phase == Phase.MATCH_OVER && state.phaseTicks > patience;
    if (again || input.anyPressed(RESTART)) {
      state.rival = again && isHuman(input, state.winner) ? state.rival.next() : state.rival;
      Arrays.fill(state.wins, 0);
      state.build();
      state.enter(Phase.READY);
    } else if (state.phase == Phase.READY && state.phaseTicks % 60 == 1) {
      context.audio().play(BEEP, Playback.PLAIN.withPitch(state.phaseTicks < 180 ? 1 : 2));
      if (state.phaseTicks > 180) {
        state.enter(Phase.FIGHT);
      }
    } else if (state.phase == Phase.FIGHT && state.standing().size() > 1) {
      crumble(++state.fightTicks);
    } else if (state.phase == Phase.FIGHT) {
      state.winner = state.standing().stream().mapToInt(ram -> ram.seat).findAny().orElse(-1);
      state.standing().forEach(ram -> state.wins[ram.seat]++);
      state.world.joints().forEach(hinge -> hinge.setMotor(0, 1e5f));
      state.enter(Phase.ROUND_OVER);
    } else if (state.phase == Phase.ROUND_OVER && state.phaseTicks > 150) {
      state.round++;
      state.build();
      boolean won = Arrays.stream(state.wins).anyMatch(wins -> wins >= Match.WINS_NEEDED);
      state.enter(won ? Phase.MATCH_OVER : Phase.READY);
      if (won && isHuman(input, state.winner) && context.seats().isLocal(state.winner)) {
        cups.update(trophies -> trophies.won++);
      }
    }
  }

  private boolean isHuman(Input input, int seat) {
    return seat >= 0 && context.seats().isTaken(input, seat);
  }

  private void crumble(int now) {
    state.tiles.replaceAll(tile -> wear(tile, now));
    for (Joint hinge : state.world.joints()) {
      if (!state.holds(hinge.point(), 0)) {
        state.world.remove(hinge);
      } else if (hinge.body().tag().equals("beam")) {
        hinge.setMotor(Math.min(100, 30 + Math.abs(now / 25f)), 1e5f);
      }
    }
    var spot = new Vector3f(state.dice.between(-4, 4), 0.6f, state.dice.between(-4, 4));
    if (now % 360 == 0 && state.holds(spot, 360)) {
      state.world.addSensor(Collider.sphere(0.5f)).setTag("clover").setPosition(spot);
    } else if (now % 360 == 359) {
      state.world.bodies("clover").forEach(state.world::remove);
    }
  }

  /** Drops a tile whose time has come. Planks give way soon after they are trodden on. */
  private Match.Tile wear(Match.Tile tile, int now) {
    Body body = tile.body();
    if (now == tile.fallsAt()) {
      state.world.remove(body);
      emit(Effect.CRUMBLE, body.position());
    } else if (now == tile.fallsAt() + 34) {
      emit(Effect.SPLASH, new Vector3f(body.position()).setComponent(1, SEA_LEVEL));
    }
    boolean rotten = body.tag().equals("planks") && now > 180 && tile.fallsAt() > now + 300;
    return rotten && !state.world.touching(body).isEmpty() ? new Match.Tile(body, now + 300) : tile;
  }

  private void steer(Ram ram, Input input) {
    PlayerInput player = input.player(ram.seat);
    var way = new Vector3f(player.value(Axis.X), 0, player.value(Axis.Y));
    boolean use = player.isHeld(Action.USE) || player.wasPressed(Action.USE);
    ram.human = isHuman(input, ram.seat);
    ram.moveTicks++;
    ram.restTicks = Math.max(0, ram.restTicks - (ram.move == Ram.Move.CHARGE ? 0 : 1));
    if (state.phase != Phase.FIGHT) {
      boolean won = state.phase != Phase.READY && ram.seat == state.winner;
      ram.legs.setAcceleration(60, 60).walk(0, 0);
      ram.facing.add(won ? 0.06f : 0, 0, won ? 0.15f : 0).normalize();
      ram.begin(won ? Ram.Move.CHEER : Ram.Move.IDLE);
    } else if (!ram.body.isRemoved()) {
      var own = new Ram.Wish(way, use, player.wasPressed(JUMP));
      ram.wish = ram.human ? own : state.rival.decide(ram, state);
      ram.steer(state.standing(), effect -> emit(effect, ram.body.position()));
    } else {
      // A player who has fallen takes revenge from a cloud.
      ram.cloud.fma(0.12f, way).max(new Vector3f(-7)).min(new Vector3f(7));
      if (player.wasPressed(Action.USE) && ram.restTicks == 0) {
        ram.restTicks = 150;
        state.bale(ram.cloud).setVelocity(0, -5, 0);
      }
    }
  }

  private void butt(Ram ram) {
    for (Ram other : state.standing()) {
      if (state.world.touching(ram.body).contains(other.body) && !other.isReeling()) {
        other.knock(other.from(ram.body.position()).lerp(ram.facing, 0.5f), 2 + 3.2f * ram.power);
        emit(Effect.BUTT, other.body.position());
        if (ram.move == Ram.Move.CHARGE) {
          ram.body.setVelocity(-ram.facing.x, 2, -ram.facing.z);
          ram.begin(Ram.Move.JUMP);
        }
      }
    }
  }

  private void meet(Ram ram, Contact contact) {
    Body thing = contact.involves(ram.body) ? contact.other(ram.body) : ram.body;
    boolean bouncy = thing.tag().equals("toadstool");
    if (thing.tag().equals("clover")) {
      state.world.remove(thing);
      ram.shorn = 0;
      emit(Effect.CLOVER, contact.point());
    } else if (thing.kind() == Body.Kind.DYNAMIC && (bouncy || contact.speed() > 1.5f)) {
      emit(bouncy ? Effect.BOING : Effect.THUD, contact.point());
      boolean hard = contact.speed() > 6.5f || thing.tag().equals("beam");
      if (bouncy || (hard && ram.restTicks == 0 && !ram.isReeling() && ram.legs.isGrounded())) {
        ram.knock(ram.from(contact.point()), 3.2f);
      }
    }
  }

  private void emit(Effect effect, Vector3fc place) {
    state.puffs.add(new Match.Puff(effect, new Vector3f(place), state.tick));
    context.audio().play(effect.sound, place);
  }

  @Override
  public void describe(Scene scene, float alpha) {
    Hud.draw(context, state, Stage.draw(context, state, scene, alpha), alpha, cups.get().won);
  }

  @Override
  public String caption() {
    return state.arena().title();
  }
}

package hotplate.example.rams;

import hotplate.api.physics.*;
import hotplate.kit.random.Dice;
import java.util.*;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The whole state: the score, the island and all that is on it. A body's tag names its model. */
final class Match {
  static final float TILE = 1.8f;
  static final int WINS_NEEDED = 3;

  enum Phase {
    READY,
    FIGHT,
    ROUND_OVER,
    MATCH_OVER
  }

  record Tile(Body body, int fallsAt) {}

  record Puff(Effect effect, Vector3f place, int tick) {}

  final Dice dice;
  final World world = new World().setGravity(0, -22, 0);
  final List<Tile> tiles = new ArrayList<>();
  final List<Ram> rams = new ArrayList<>();
  final List<Puff> puffs = new ArrayList<>();
  final int[] wins = new int[4];
  Rival rival;
  Phase phase = Phase.READY;
  int round;
  int winner;
  int tick;
  int phaseTicks;
  int fightTicks;

  Match(long seed, Rival rival) {
    this.dice = new Dice(seed);
    this.rival = rival;
    build();
  }

  boolean isValid() {
    return Stream.of(dice, world, tiles, rams, puffs, wins, rival, phase).allMatch(Objects::nonNull)
        && round >= 0
        && wins.length == 4
        && tiles.stream().allMatch(tile -> tile.body != null)
        && puffs.stream().allMatch(puff -> puff.effect != null && puff.place != null)
        && rams.stream().allMatch(Ram::isValid);
  }

  Arena arena() {
    return Arena.ALL.get(round % Arena.ALL.size());
  }

  void enter(Phase next) {
    phase = next;
    phaseTicks = 0;
  }

  /** Lays out the round's island. Its tiles will fall from the rim inwards. */
  void build() {
    world.clear();
    List.of(tiles, rams, puffs).forEach(List::clear);
    for (int seat = 0; seat < 4; seat++) {
      for (int cell = 0; cell < 19; cell++) {
        int row = cell / 5;
        place(arena().quarter().charAt(cell), turned(seat, cell % 5 + 0.5f, row + 0.5f));
      }
      rams.add(new Ram(seat, world, turned(seat, 1.7f, 1.7f)));
    }
    List<Body> ground = new ArrayList<>(world.bodies(arena().ground()));
    dice.shuffle(ground);
    ground.sort(Comparator.comparingInt(tile -> -(int) (tile.position().length() / 1.5f)));
    ground.forEach(tile -> tiles.add(new Tile(tile, 420 + 36 * tiles.size())));
    fightTicks = 0;
  }

  private static Vector3f turned(int seat, float x, float z) {
    Vector3f place = seat < 2 ? new Vector3f(-x, 0, z) : new Vector3f(-z, 0, -x);
    return place.mul(seat % 2 == 0 ? TILE : -TILE);
  }

  private void place(char letter, Vector3f at) {
    if (letter != '-' && letter != ' ') {
      Body tile = world.addStatic(Collider.box(TILE, 1, TILE));
      tile.setPosition(at.x, -0.5f, at.z).setTag(arena().ground());
    }
    at.y = 0.55f;
    switch (letter == 'w' && !world.joints().isEmpty() ? '.' : letter) {
      case 'b' -> bale(at);
      case 'o' -> add("ball", Collider.sphere(0.55f), 14, at).setBounce(0.6f);
      case 't' -> add("toadstool", Collider.sphere(0.7f), 5000, at).setUpright(true);
      case 'g' -> hinge(add("gate", Collider.box(3, 0.7f, 0.25f), 40, at));
      case 'w' -> hinge(add("beam", Collider.box(11, 0.3f, 0.3f), 400, at.set(0, 0.45f, 0)));
      default -> {}
    }
  }

  Body bale(Vector3f at) {
    return add("bale", Collider.box(0.9f, 0.9f, 0.9f), 25, at).setFriction(0.3f);
  }

  private Body add(String tag, Collider shape, float kilos, Vector3f at) {
    return world.addDynamic(shape).setTag(tag).setMass(kilos).setPosition(at).setDamping(0, 0.8f);
  }

  private void hinge(Body body) {
    world.addHinge(body, body.position(), new Vector3f(0, 1, 0));
  }

  /** Whether there is ground under a place, and will still be after some ticks. */
  boolean holds(Vector3fc place, int ticks) {
    for (Tile tile : tiles) {
      float x = tile.body.position().x() - place.x();
      float z = tile.body.position().z() - place.z();
      if (x * x < 1 && z * z < 1 && tile.fallsAt > fightTicks + ticks) {
        return true;
      }
    }
    return false;
  }

  List<Ram> standing() {
    return rams.stream().filter(ram -> !ram.body.isRemoved()).toList();
  }
}

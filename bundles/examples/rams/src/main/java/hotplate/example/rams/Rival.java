package hotplate.example.rams;

import hotplate.api.physics.Body;
import hotplate.api.words.Text;
import java.util.*;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The computer's rams. Better ones look more often, dodge more and attack from the middle. */
enum Rival {
  LAMB(Text.mark("Lamb"), 0.1f, 24),
  YEARLING(Text.mark("Yearling"), 0.35f, 14),
  ELDER(Text.mark("Elder"), 0.6f, 8),
  CHAMPION(Text.mark("Champion"), 1, 2);

  final String title;
  private final float skill;
  private final int reactionTicks;

  Rival(String title, float skill, int reactionTicks) {
    this.title = title;
    this.skill = skill;
    this.reactionTicks = reactionTicks;
  }

  Rival next() {
    return Arrays.stream(values()).filter(other -> other.skill > skill).findFirst().orElse(this);
  }

  Ram.Wish decide(Ram me, Match match) {
    Vector3fc at = me.body.position();
    var foes = match.standing().stream().filter(other -> other.seat != me.seat);
    Ram foe = foes.min(Comparator.comparing(ram -> ram.body.position().distance(at))).orElse(me);
    if (!match.dice.chance(1f / reactionTicks)) {
      boolean brink = !match.holds(ahead(at, 1, me.wish.way()), 0) && match.holds(at, 40);
      return new Ram.Wish(brink ? new Vector3f() : me.wish.way(), me.wish.windUp(), false);
    }
    Vector3f toward = foe.from(at);
    float gap = foe.body.position().distance(at);
    boolean charged = foe.move == Ram.Move.CHARGE && gap < 4 && foe.facing.dot(toward) < -0.8f;
    boolean swept = match.world.bodies("beam").stream().anyMatch(beam -> nears(beam, at));
    boolean jump = (charged || swept) && match.dice.chance(skill);
    boolean wound = me.move == Ram.Move.WIND;
    boolean bold = wound || (me.restTicks == 0 && match.dice.chance(0.2f + 0.8f * skill));
    boolean safe = match.holds(ahead(at, Math.min(gap, me.reach()), toward), 30);
    if (bold && safe && gap < 3 + 2 * skill && match.holds(ahead(at, 0.8f, toward), 50)) {
      boolean ready = me.power >= (gap < 1.8f ? 0 : skill) && me.reach() > gap - 2 + skill;
      return new Ram.Wish(toward, !(wound && ready && me.facing.dot(toward) > 0.9f), jump);
    }
    Vector3f goal = new Vector3f(foe.body.position()).mul(1 - 0.6f * skill);
    if (me.shorn * skill > 0.15f) {
      match.world.bodies("clover").forEach(clover -> goal.set(clover.position()));
    }
    var ways = new TreeMap<Float, Vector3f>();
    for (int i = 0; i < 9; i++) {
      Vector3f way = new Vector3f(i % 3 - 1, 0, Math.floorDiv(i, 3) - 1).mul(i % 2 == 0 ? 0.7f : 1);
      float cost = ahead(at, 1, way).distance(goal);
      for (int metres = 1; metres <= 3; metres++) {
        cost += match.holds(ahead(at, metres, way), 70) ? 0 : 8f / (metres * metres);
      }
      ways.put(cost, way);
    }
    Vector3f best = ways.firstEntry().getValue();
    return new Ram.Wish(best, wound, jump || !match.holds(ahead(at, 0.7f, best), 15));
  }

  private static Vector3f ahead(Vector3fc from, float metres, Vector3fc way) {
    return new Vector3f(from).fma(metres, way);
  }

  /** Whether the beam, which turns anticlockwise, will be here in a quarter of a second. */
  private static boolean nears(Body beam, Vector3fc at) {
    Vector3f local = beam.rotation().transformInverse(at, new Vector3f());
    float lead = -local.z * Math.signum(local.x);
    return lead > 0 && lead < 0.9f + Math.abs(local.x) * beam.spin().y() / 220;
  }
}

package hotplate.example.rams;

import hotplate.api.audio.*;
import hotplate.api.canvas.Color;
import hotplate.api.game.GameContext;
import hotplate.api.model.Pose;
import hotplate.api.physics.Body;
import hotplate.api.scene.*;
import hotplate.api.schedule.Ease;
import hotplate.api.ui.Theme;
import hotplate.example.rams.Match.Phase;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Shows the island, and says what is heard. All of it follows from the state. */
final class Stage {
  static final Music THEME = Music.asset("rams:assets/theme.ogg");
  static final Music VICTORY = Music.asset("rams:assets/victory.ogg").withFade(0.4f);

  private Stage() {}

  static String model(String name) {
    return "rams:assets/" + name + ".glb";
  }

  static View draw(GameContext context, Match match, Scene scene, float alpha) {
    float now = (match.tick + alpha) / 60;
    float over = match.phase.compareTo(Phase.FIGHT) > 0 ? match.phaseTicks + alpha : 0;
    float fight = match.fightTicks + (match.phase == Phase.FIGHT ? alpha : 1);
    float close = context.reducedMotion() ? 0 : Ease.IN_OUT.apply(Math.min(1, over / 50));
    var target = new Vector3f(0, -0.4f, 0.4f);
    for (Ram ram : match.rams) {
      float pull = ram.seat == match.winner ? close : 0;
      target.lerp(ram.body.position(alpha).setComponent(1, 1.1f), pull);
      if (!ram.body.isRemoved()) {
        drawRam(ram, scene, now, alpha);
      } else if (ram.human && over == 0) {
        Matrix4f place = new Matrix4f().translation(ram.cloud).scale(1 - ram.restTicks / 300f);
        scene.model(model("cloud"), place, Color.WHITE);
        place.translation(ram.cloud.x, 0.03f, ram.cloud.z).rotateY(now);
        scene.model(model("target"), place, Theme.playerColor(ram.seat));
      }
    }
    for (Match.Puff puff : match.puffs) {
      float age = now - puff.tick() / 60f;
      Matrix4f place = new Matrix4f().translation(puff.place()).translate(0, 0.4f, 0);
      scene.particles(puff.effect().particles, place, age, puff.tick());
      if (puff.effect() == Effect.BUTT && !context.reducedMotion()) {
        target.y += Math.max(0, 0.2f - age) * (float) Math.sin(60 * age) / 2;
      }
    }
    float distance = (24 - 6 * Math.min(1, fight * fight / 4e6f)) * (1 - close) + 8 * close;
    Camera camera = Camera.orbit(target, distance, 0, 47 - 22 * close, 38);
    context.audio().listen(Listener.at(target).facing(camera.eye(), target).withNear(7));
    context.audio().music(match.phase == Phase.MATCH_OVER ? VICTORY : THEME);
    scene.lighting(Lighting.DAY.withAmbient(Color.rgb(0xa9c0dc), Color.rgb(0x6f9fb0)));
    var place = new Matrix4f().translation(0, Rams.SEA_LEVEL, 0);
    scene.model(model("sea"), new Pose().loop("Swell", now), place, Color.WHITE);
    for (Match.Tile tile : match.tiles) {
      float late = fight - tile.fallsAt() + (tile.body().isRemoved() ? over : 0);
      float fall = Math.max(0, late) / 60;
      float warning = Math.max(0, Math.min(1, 1 + late / 100));
      float tilt = warning * (float) Math.sin(40 * now + tile.fallsAt()) / 25 + fall;
      place.translation(tile.body().position()).translate(0, -11 * fall * fall, 0).rotateZ(tilt);
      boolean dark = Math.round((place.m30() + place.m32()) / Match.TILE) % 2 == 0;
      Color tint = Color.rgb(dark ? 0xe9efe6 : 0xffffff).mix(Color.rgb(0xffa080), warning);
      scene.model(model(tile.body().tag()), place, tint);
      if (warning > 0) {
        scene.model(model("crack"), place.scale(warning, 1, warning), tint);
      }
    }
    for (Body body : match.world.bodies()) {
      if (body.kind() == Body.Kind.DYNAMIC || body.kind() == Body.Kind.SENSOR) {
        float turn = body.kind() == Body.Kind.SENSOR ? 2 * now : 0;
        scene.model(model(body.tag()), body.transform(alpha).rotateY(turn), Color.WHITE);
      }
    }
    return scene.view(camera);
  }

  private static void drawRam(Ram ram, Scene scene, float now, float alpha) {
    float since = (ram.moveTicks + alpha) / 60;
    Pose pose = new Pose().loop(ram.before.name(), ram.before == Ram.Move.TUMBLE ? 0 : now);
    pose.loop(ram.move.name(), ram.move == Ram.Move.TUMBLE ? since : now).crossFade(since / 0.1f);
    pose.once("Shorn", 0).weight(ram.shorn);
    Matrix4f place = ram.body.transform(alpha).rotateTowards(ram.facing, new Vector3f(0, 1, 0));
    scene.model(model("ram" + (ram.seat + 1)), pose, place, Color.WHITE);
    for (float ahead = 1.2f; ram.move == Ram.Move.WIND && ahead < ram.reach(); ahead += 0.6f) {
      Color color = Theme.playerColor(ram.seat).mix(Color.WHITE, ram.power < 1 ? 0 : 0.6f);
      scene.model(model("arrow"), new Matrix4f(place).translate(0, 0.04f, ahead), color);
    }
  }
}

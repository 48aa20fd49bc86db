package hotplate.codebread.view.world;

import hotplate.api.canvas.Color;
import hotplate.api.scene.Particles;
import hotplate.api.scene.Scene;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.Figure;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Look;
import hotplate.codebread.rules.state.Animal;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.Task;
import hotplate.codebread.rules.state.Verb;
import hotplate.codebread.view.models.Creatures;
import hotplate.codebread.view.models.Galley;
import hotplate.codebread.view.models.Meshes;
import hotplate.codebread.view.models.Palette;
import hotplate.codebread.view.models.Piece;
import org.joml.Matrix4f;

/** Poses people and animals from what they are doing. */
final class Crew {
  private static final float RIGHT_ANGLE = (float) Math.PI / 2;
  private static final float GESTURE_SECONDS = 0.35f;
  private static final float FALL_SECONDS = 0.45f;
  private static final float STRIDE_RADIANS_PER_METRE = 4.2f;

  private final Items items = new Items();
  private final Matrix4f root = new Matrix4f();

  void draw(FrameContext frame, ShiftState state, Person person, AnimationState memory) {
    float yaw = memory.yaw(person, person.facingX, person.facingY);
    Scene scene = frame.scene();
    Meshes meshes = frame.meshes();
    float x = frame.x(person);
    float z = frame.z(person);
    float changed =
        person.postureTick == 0
            ? 1
            : FrameContext.eased(frame.since(person.postureTick) / FALL_SECONDS);
    float down = person.fainted ? changed : 1 - changed;
    float stride =
        person.walking
            ? (float)
                Math.sin(walked(frame, person, person.walkedMetres) * STRIDE_RADIANS_PER_METRE)
            : 0;
    float reel = person.warned && !person.fainted ? 0.07f * frame.sway(0.9f, person.seat) : 0;
    // They twist as they fall, for a body that lay toward the camera would seem to stand.
    float twist = -(float) Math.IEEEremainder(yaw - RIGHT_ANGLE, Math.PI) * 0.8f * down;
    float wind = (float) Math.hypot(person.air.windX(), person.air.windY()) * person.air.density();
    float gale = FrameContext.eased((wind - 0.3f) / 1.2f) * (1 - down);
    float downwind = FrameContext.yaw(person.air.windX(), person.air.windY());
    boolean kneads = person.task != null && person.task.verb() == Verb.KNEAD;
    float stoop =
        person.choking
            ? 0.25f + 0.12f * frame.sway(2.2f, person.seat)
            : kneads ? 0.2f + 0.07f * frame.sway(6, 0) : person.walking ? 0.1f : 0;
    float thrown = memory.since(frame, Event.Kind.THROWN, person) / GESTURE_SECONDS;
    float caught = memory.since(frame, Event.Kind.CAUGHT, person) / GESTURE_SECONDS;
    // They lean into a gale, which tugs at their arms.
    root.translation(x, Math.abs(stride) * 0.06f, z)
        .rotateY(downwind)
        .rotateX(-gale * (0.4f + 0.06f * frame.sway(6, person.seat)))
        .rotateY(yaw + twist - downwind)
        .translate(0, 0.34f * down, 0.6f * down)
        .rotateX(stoop * (1 - down) - RIGHT_ANGLE * down)
        .rotateZ(reel);

    frame.ring(x, z, 0.44f, Palette.crew(person.seat));
    scene.draw(meshes.body(person.seat), FrameContext.PAINT, root);
    float breath = 0.012f * frame.sway(person.warned ? 1.6f : 0.45f, person.seat);
    scene.draw(
        meshes.head(person.seat, person.isComputer(), !person.fainted),
        FrameContext.PAINT,
        frame
            .from(root)
            .translate(0, Creatures.NECK_Y + breath, 0.03f)
            .rotateX(-0.2f * (1 - down)));
    Item large = person.inventory.large();
    boolean served = large != null && isServed(large);
    for (int side = -1; side <= 1; side += 2) {
      Matrix4f leg =
          frame
              .from(root)
              .translate(side * 0.12f, Creatures.HIP_Y, 0)
              .rotateX(side * stride * 0.8f);
      frame.draw(Piece.LEG, FrameContext.PAINT, leg, Color.WHITE);
      float lift = -side * stride * 0.9f;
      if (person.task != null) {
        lift = -1.3f + side * 0.3f * frame.sway(3, 0);
      } else if (large != null || person.dragging != 0) {
        lift = person.dragging != 0 ? 0.9f : !served ? -1.25f : side < 0 ? -2 : lift;
      } else if (caught < 1) {
        lift = -2.6f * (1 - caught * caught);
      } else if (thrown < 1 && side > 0) {
        lift = -2.8f * (1 - thrown);
      } else if (person.choking && side < 0) {
        lift = -2.2f;
      } else {
        lift += gale * (-2.2f + 0.7f * frame.sway(4, side));
      }
      Matrix4f arm = frame.from(root).translate(side * 0.27f, Creatures.SHOULDER_Y, 0);
      arm.rotateX(lift * (1 - down)).rotateZ(side * (served && side < 0 ? 0.7f : 0.22f + down));
      scene.draw(meshes.arm(person.seat), FrameContext.PAINT, arm);
    }
    if (large != null) {
      carry(frame, large, x, z, yaw, down, Math.abs(stride));
    }
    Item small = person.inventory.selectedItem();
    if (small != null && large == null && person.task == null) {
      float swing = 0.28f + 0.15f * stride;
      items.draw(frame, small, frame.from(root).translate(0.42f, 0.32f, swing).scale(0.8f));
    }
    if (person.task != null) {
      work(frame, state, person, person.task);
    }
  }

  void draw(FrameContext frame, Animal animal, float yaw) {
    Look look = animal.kind.look();
    boolean dead = animal.ruined();
    float stride =
        animal.walking && !dead
            ? (float) Math.sin(walked(frame, animal, animal.walkedMetres) * 9)
            : 0;
    root.translation(frame.x(animal), dead ? 0.14f : Math.abs(stride) * 0.025f, frame.z(animal))
        .rotateY(yaw)
        .rotateZ(dead ? RIGHT_ANGLE : 0);
    Color tint = dead ? Palette.STEEL : Color.WHITE;
    if (look.figure() != Figure.CAT || !look.model().isEmpty()) {
      String clip = dead ? FrameContext.STILL : animal.walking ? "walk" : FrameContext.IDLE;
      frame.draw(look, frame.meshes().figure(look), root, tint, clip, animal.id);
      return;
    }
    Scene scene = frame.scene();
    scene.draw(
        frame.meshes().cat(look), FrameContext.PAINT, root.scale(look.scale() * 1.15f), tint);
    for (int paw = 0; paw < 4; paw++) {
      float side = paw % 2 * 2 - 1;
      float end = paw < 2 ? 1 : -1;
      Matrix4f leg = frame.from(root).translate(side * 0.08f, 0.2f, end * 0.15f);
      frame.draw(Piece.PAW, FrameContext.PAINT, leg.rotateX(side * end * stride * 0.7f), tint);
    }
    Matrix4f tail = frame.from(root).translate(0, 0.3f, -0.25f).rotateX(dead ? -1.5f : -0.5f);
    scene.draw(
        frame.meshes().tail(look),
        FrameContext.PAINT,
        tail.rotateZ(dead ? 0 : 0.4f * frame.sway(0.6f, 0)),
        tint);
  }

  /** The load stays upright, and comes to rest on the floor when its carrier falls. */
  private void carry(
      FrameContext frame, Item large, float x, float z, float yaw, float down, float bounce) {
    Figure figure = large.kind.look().figure();
    // A pizza rides beside the head, where it shows from behind too.
    boolean served = isServed(large);
    Matrix4f hands =
        frame.at(x, (served ? 0.92f : 0.3f) * (1 - down) + bounce * 0.06f, z).rotateY(yaw);
    hands.translate(served ? -0.66f : -0.12f - down * 0.6f, 0, served ? 0.3f : 0.6f);
    boolean spouted = figure == Figure.CAN || figure == Figure.EXTINGUISHER;
    items.draw(frame, large, hands.rotateY(spouted ? -1 : 0));
  }

  private static boolean isServed(Item large) {
    return large.kind.look().figure() == Figure.PIZZA || large.isRaw();
  }

  private static void work(FrameContext frame, ShiftState state, Person person, Task task) {
    Body target = state.body(task.target());
    float dx = target == null ? person.facingX : target.x - person.x;
    float dz = target == null ? person.facingY : target.y - person.y;
    if (task.verb() == Verb.KNEAD && target != null) {
      knead(frame, target);
      return;
    }
    Matrix4f hands =
        frame
            .at(person.x, 0.75f, person.y)
            .rotateY(FrameContext.yaw(dx, dz))
            .translate(0, 0, 0.65f);
    if (task.verb() != Verb.REVIVE) {
      Particles effect = task.verb() == Verb.EXTINGUISH ? Effects.FOAM : Effects.SPARKS;
      frame.scene().particles(effect, hands, frame.seconds(), person.id);
    }
  }

  /** A lump that is squashed and turned on the board. */
  private static void knead(FrameContext frame, Body board) {
    ItemKind dough = frame.meshes().catalog().item(Catalog.DOUGH);
    float squash = 0.25f * frame.sway(3, 0);
    Matrix4f lump =
        frame.at(board.x, Galley.TOP_Y, board.y).scale(1 + squash, 0.9f - squash, 1 - squash / 2);
    frame.draw(dough.look(), frame.meshes().item(dough), lump, Color.WHITE);
    frame
        .scene()
        .particles(
            Effects.FLOUR, frame.at(board.x, Galley.TOP_Y, board.y), frame.seconds(), board.id);
  }

  private static float walked(FrameContext frame, Body body, float metres) {
    return metres - body.distanceTo(frame.x(body), frame.z(body));
  }
}

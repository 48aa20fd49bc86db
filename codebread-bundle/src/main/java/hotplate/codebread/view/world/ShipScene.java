package hotplate.codebread.view.world;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.scene.Material;
import hotplate.api.scene.Particles;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Look;
import hotplate.codebread.rules.catalog.Placement;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.screen.Audience;
import hotplate.codebread.rules.state.Animal;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Offer;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.view.models.Floors;
import hotplate.codebread.view.models.Hull;
import hotplate.codebread.view.models.Meshes;
import hotplate.codebread.view.models.Palette;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One ship in space, with all that is aboard. */
public final class ShipScene {
  private final Hull hull;
  private final Space space;
  private final Props props = new Props();
  private final Items items = new Items();
  private final Crew crew = new Crew();

  public ShipScene(Ship ship) {
    hull = new Hull(ship);
    space = new Space(ship.deck());
  }

  public Ship ship() {
    return hull.ship();
  }

  /** The ship as its file has it, before any shift. */
  public void drawMoored(FrameContext frame, Visibility visibility) {
    drawHull(frame, visibility, Floors::tint);
    for (Doorway way : ship().doorways()) {
      Doors.draw(frame, way, way.startMode(), way.startMode() == DoorMode.OPEN ? 1 : 0);
    }
    for (Placement placement : ship().placements()) {
      Spot spot = placement.spot();
      if (placement instanceof Placement.OfProp prop) {
        props.draw(frame, prop.kind(), spot.x(), spot.y(), prop.front(), Color.WHITE, true);
      } else if (placement instanceof Placement.OfItem item) {
        ItemKind kind = frame.meshes().catalog().item(item.item());
        frame.draw(
            kind.look(), frame.meshes().item(kind), frame.at(spot.x(), 0, spot.y()), Color.WHITE);
        if (!item.plant().isEmpty()) {
          Look plant = frame.meshes().catalog().plant(item.plant()).look();
          frame.draw(
              plant,
              frame.meshes().figure(plant),
              frame.at(spot.x(), Meshes.SOIL_Y, spot.y()),
              Color.WHITE);
        }
      }
    }
  }

  /** The ship in a shift. With {@code flow}, the air shows its cells and its wind. */
  public void draw(
      FrameContext frame,
      Visibility visibility,
      ShiftState state,
      AnimationState memory,
      Audience audience,
      boolean flow) {
    World world = state.world();
    drawHull(frame, visibility, room -> AirCues.floor(state, room));
    AirCues.draw(frame, visibility, state, flow);
    for (Door door : world.doors) {
      Doors.draw(
          frame,
          door.way,
          door.mode,
          door.previousOpening + (door.opening - door.previousOpening) * frame.alpha());
      WindEffects.draught(frame, state, door);
    }
    for (Outflow outflow : Outflow.of(state)) {
      if (visibility.sees(outflow.x(), outflow.y(), 5)) {
        WindEffects.outflow(frame, ship(), outflow);
      }
    }
    for (AnimationState.Blowout blowout : memory.blowouts()) {
      WindEffects.blowout(frame, blowout);
    }
    for (Prop prop : world.props) {
      if (visibility.sees(prop.x, prop.y, Props.reach(prop.kind))) {
        props.draw(frame, prop, memory);
      }
    }
    for (Item item : world.items) {
      if (visibility.sees(item.x, item.y, item.kind.look().scale())) {
        items.drawLoose(frame, item, memory);
      }
    }
    for (Person person : world.crew) {
      crew.draw(frame, state, person, memory);
      Offer offer = person.offer;
      if (offer != null && offer.possible() && audience.steers(person) && !person.fainted) {
        frame.ring(offer.x(), offer.y(), 0.62f + 0.03f * frame.sway(1, 0), Palette.CREAM);
      }
    }
    for (Animal animal : world.animals) {
      crew.draw(frame, animal, memory.yaw(animal, animal.facingX, animal.facingY));
    }
    Hazards.fires(frame, state);
    for (Breach breach : world.breaches) {
      Hazards.breach(frame, breach);
    }
    for (AnimationState.Moment moment : memory.moments()) {
      flourish(frame, moment.event(), frame.since(moment.tick()));
      if (moment.event().kind() == Event.Kind.LOST_TO_SPACE) {
        WindEffects.lost(frame, state, moment.event(), frame.since(moment.tick()));
      }
    }
    for (AnimationState.Moment marker : memory.markers(frame, state)) {
      ripples(frame, marker.event(), frame.since(marker.tick()));
    }
  }

  /** Rings in a person's colour that spread from where they called "over here". */
  private static void ripples(FrameContext frame, Event event, float ageSeconds) {
    for (int ring = 0; ring < 2; ring++) {
      float share = ((frame.calm() ? 0.2f : ageSeconds * 1.2f) + ring * 0.5f) % 1;
      Color color = Palette.crew(event.seat()).withAlpha(Math.min(1, 2 * (1 - share)));
      frame.ring(event.x(), event.y(), 0.5f + 1.1f * share, color);
    }
  }

  private void drawHull(
      FrameContext frame, Visibility visibility, Function<Room, Color> floorTint) {
    space.draw(frame);
    Deck deck = ship().deck();
    float half = Hull.CHUNK_TILES / 2f;
    for (int top = 0; top < deck.rows(); top += Hull.CHUNK_TILES) {
      for (int left = 0; left < deck.columns(); left += Hull.CHUNK_TILES) {
        if (visibility.sees(left + half, top + half, half)) {
          Hull.Chunk chunk = hull.chunk(left, top);
          drawInPlace(frame, chunk.walls(), FrameContext.PAINT);
          for (Hull.Floor floor : chunk.floors()) {
            Color tint =
                floor.room() == Deck.NONE
                    ? Color.WHITE
                    : floorTint.apply(ship().rooms().get(floor.room()));
            frame.scene().draw(floor.mesh(), FrameContext.FLAT, frame.at(0, 0, 0), tint);
          }
        }
      }
    }
    for (MeshData attachment : hull.attachments()) {
      drawInPlace(frame, attachment, FrameContext.FLAT);
    }
  }

  private static void drawInPlace(FrameContext frame, @Nullable MeshData mesh, Material material) {
    if (mesh != null) {
      frame.scene().draw(mesh, material, frame.at(0, 0, 0));
    }
  }

  private static void flourish(FrameContext frame, Event event, float ageSeconds) {
    Particles burst =
        switch (event.kind()) {
          case DELIVERED, REVIVED, PATCHED, REPAIRED -> Effects.CONFETTI;
          case RISEN, DRIED, CAUGHT, TOPPED -> Effects.GLINTS;
          case WATERED, FILLED -> Effects.SPLASH;
          case KNEADED,
              SOWED,
              HARVESTED,
              SPROUTED,
              CLEARED_POT,
              THREW_AWAY,
              FIRE_OUT,
              BURNT_UP,
              JOINED ->
              Effects.PUFF;
          default -> null;
        };
    if (burst != null && ageSeconds < burst.lifeSeconds() && !frame.calm()) {
      frame
          .scene()
          .particles(burst, frame.at(event.x(), 0.7f, event.y()), ageSeconds, event.subject());
    }
  }
}

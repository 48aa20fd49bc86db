package hotplate.codebread.rules.state;

import hotplate.api.fluid.Air;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Placement;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Recipe;
import hotplate.codebread.rules.catalog.Shift;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.catalog.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One shift being played: its content, its state, its air and what has just happened. */
public final class ShiftState {
  private final ShiftContent content;
  private final World world;
  private final Air air;
  private final List<Event> events = new ArrayList<>();
  private List<Body> bodies = List.of();
  private boolean bodiesStale = true;
  private final boolean kneads;

  /**
   * Binds a world to the content that it is played with. The ship must be the one it was built on.
   */
  public ShiftState(ShiftContent content, World world, Air air) {
    this.content = content;
    this.world = world;
    this.air = air;
    kneads =
        content.ship().placements().stream()
            .anyMatch(
                placement ->
                    placement instanceof Placement.OfProp prop
                        && prop.kind().role() == PropKind.Role.BOARD);
    bind();
  }

  public ShiftContent shiftContent() {
    return content;
  }

  public World world() {
    return world;
  }

  /** Cell (0, 0) starts at the map's corner. */
  public Air air() {
    return air;
  }

  public Ship ship() {
    return content.ship();
  }

  public Shift shift() {
    return content.shift();
  }

  public Catalog catalog() {
    return content.catalog();
  }

  public Tuning tuning() {
    return content.tuning();
  }

  public float knob(Knob knob) {
    return content.tuning().get(knob);
  }

  /** What happened in the last tick, in order. */
  public List<Event> events() {
    return events;
  }

  public int ticksLeft() {
    return Math.max(0, Tuning.ticks(shift().seconds()) - world.tick);
  }

  /** Square metres of oxygen left in the tank. */
  public float tankLeft() {
    return Math.max(0, knob(Knob.TANK_CAPACITY) - world.tankUsed);
  }

  /** The tutorial's step, if one is being taught. */
  public Shift.@Nullable Lesson lesson() {
    List<Shift.Lesson> lessons = shift().lessons();
    return world.lesson >= 0 && world.lesson < lessons.size() ? lessons.get(world.lesson) : null;
  }

  /** The place that the tutorial's step points at: the one nearest a person, if there is any. */
  public Optional<Marker> lessonMarker(Person person) {
    Shift.Lesson lesson = lesson();
    return lesson == null ? Optional.empty() : Marker.of(this, lesson, person);
  }

  /**
   * Everything aboard, carried items included. Adding or removing an item leaves a list in use as
   * it was.
   */
  public List<Body> bodies() {
    if (bodiesStale) {
      bodies = new ArrayList<>(bodies.size() + 1);
      bodies.addAll(world.crew);
      bodies.addAll(world.animals);
      bodies.addAll(world.props);
      bodies.addAll(world.items);
      for (Person person : world.crew) {
        bodies.addAll(person.inventory.items);
      }
      bodiesStale = false;
    }
    return bodies;
  }

  /** To be called when a body has come, gone or changed hands. */
  public void bodiesChanged() {
    bodiesStale = true;
  }

  public @Nullable Body body(int id) {
    for (Body body : bodies()) {
      if (body.id == id) {
        return body;
      }
    }
    return null;
  }

  public @Nullable Door door(int id) {
    for (Door door : world.doors) {
      if (door.id == id) {
        return door;
      }
    }
    return null;
  }

  public int roomOf(Body body) {
    return ship().roomAt(body.x, body.y);
  }

  /** The air round a room's middle when last read. */
  public AirSample airIn(int room) {
    return world.rooms.get(room).air;
  }

  /** Whether a pizza is made on dough here. If not, the oven is given its bare ingredients. */
  public boolean needsDough(Recipe recipe) {
    return kneads && recipe.ingredients().contains(Catalog.WHEAT);
  }

  /** Gives a person the traits and the pockets that this shift's crew has. */
  public void equip(Person person) {
    person.traits = tuning().person();
    person.inventory.pockets = Math.round(knob(Knob.POCKETS));
    for (String id : shift().recipes()) {
      Recipe recipe = catalog().recipe(id);
      if (!needsDough(recipe)) {
        person.inventory.pockets = Math.max(person.inventory.pockets, recipe.ingredients().size());
      }
    }
  }

  /** Makes an item, for the caller to put on the floor or in an inventory. */
  public Item newItem(String kindId, float x, float y) {
    var item = new Item();
    item.id = world.nextId();
    item.kindId = kindId;
    bind(item);
    item.place(x, y);
    bodiesChanged();
    return item;
  }

  /** Makes an item into another kind, where it is. */
  public void turnInto(Item item, String kindId) {
    item.kindId = kindId;
    bind(item);
  }

  /** Takes an item out of the game, and says why. */
  public void useUp(Item item, Event.Kind why, @Nullable Person by) {
    if (!world.items.remove(item)) {
      world.crew.forEach(person -> person.inventory.remove(item));
    }
    bodiesChanged();
    tell(why, item, by, item.kindId);
  }

  /** Records an event that concerns a body. */
  public void tell(Event.Kind kind, Body subject, @Nullable Person by, String what) {
    events.add(
        new Event(kind, subject.x, subject.y, by == null ? -1 : by.seat, subject.id, what, 0));
  }

  /** Records an event that concerns a person alone. */
  public void tell(Event.Kind kind, Person person) {
    tell(kind, person, person, "");
  }

  private void bind() {
    for (int i = 0; i < world.doors.size(); i++) {
      Door door = world.doors.get(i);
      door.way = ship().doorways().get(i);
      door.previousOpening = door.opening;
    }
    for (Order order : world.orders) {
      order.recipe = catalog().recipe(order.recipeId);
    }
    for (Body body : bodies()) {
      body.place(body.x, body.y);
      if (body instanceof Person person) {
        equip(person);
      } else if (body instanceof Animal animal) {
        animal.kind = ((Placement.OfAnimal) ship().placements().get(animal.placement)).kind();
      } else if (body instanceof Prop prop) {
        var placement = (Placement.OfProp) ship().placements().get(prop.placement);
        prop.kind = placement.kind();
        prop.front = placement.front();
        if (prop.bake != null) {
          prop.bake.recipe = catalog().recipe(prop.bake.recipeId);
        }
      } else if (body instanceof Item item) {
        bind(item);
      }
    }
  }

  private void bind(Item item) {
    item.kind = catalog().item(item.kindId);
    if (item.plant != null) {
      item.plant.kind = catalog().plant(item.plant.kindId);
    }
    if (item.isRaw() && item.dough == null) {
      item.dough = new Dough();
    }
  }
}

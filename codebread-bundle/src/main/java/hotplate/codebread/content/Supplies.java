package hotplate.codebread.content;

import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Placement;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Shift;
import hotplate.codebread.rules.catalog.Ship;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What a ship can go on supplying during a shift. */
final class Supplies {
  private final Catalog catalog;
  private final Set<String> endless = new TreeSet<>();
  private final Set<ItemKind.Tool> tools = EnumSet.noneOf(ItemKind.Tool.class);

  Supplies(Ship ship, Shift shift, Catalog catalog) {
    this.catalog = catalog;
    var plants = new TreeSet<String>();
    var aboard = new TreeSet<String>();
    boolean tap = false;
    boolean airlock = false;
    for (Placement placement : ship.placements()) {
      if (placement instanceof Placement.OfProp prop) {
        endless.addAll(prop.kind().gives());
        tap |= prop.kind().role() == PropKind.Role.TAP;
        airlock |= prop.kind().role() == PropKind.Role.AIRLOCK;
      } else if (placement instanceof Placement.OfItem item) {
        aboard.add(item.item());
        plants.add(item.plant());
      }
    }
    if (ship.rooms().stream().anyMatch(room -> !room.mushroomSpots().isEmpty())) {
      happenings(shift)
          .filter(happening -> happening.incident() == Shift.Incident.SPROUT)
          .forEach(happening -> endless.add(happening.what()));
    }
    aboard.addAll(endless);
    for (String id : aboard) {
      tools.add(catalog.item(id).tool());
      plants.add(catalog.item(id).grows());
    }
    if (tap && has(ItemKind.Tool.POT)) {
      plants.forEach(plant -> endless.add(catalog.plant(plant).yields()));
    }
    if (airlock) {
      List.copyOf(endless).forEach(id -> endless.add(catalog.item(id).driesInto()));
    }
  }

  static Stream<Shift.Happening> happenings(Shift shift) {
    return Stream.of(
            shift.recurring().stream().map(Shift.Recurring::happening),
            shift.cues().stream().map(Shift.Cue::happening),
            shift.lessons().stream().flatMap(lesson -> lesson.opening().stream()))
        .flatMap(some -> some);
  }

  boolean has(ItemKind.Tool tool) {
    return tools.contains(tool);
  }

  /** The names of a recipe's ingredients that have no source. */
  List<String> lacking(String recipe) {
    return catalog.recipe(recipe).ingredients().stream()
        .distinct()
        .filter(id -> !endless.contains(id))
        .map(id -> catalog.item(id).name())
        .toList();
  }
}

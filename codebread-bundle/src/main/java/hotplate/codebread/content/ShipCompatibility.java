package hotplate.codebread.content;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.toml.Spelling;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Shift;
import hotplate.codebread.rules.catalog.Ship;
import java.util.ArrayList;
import java.util.List;

/** Checks that a ship can serve a shift. */
final class ShipCompatibility {
  private final ShiftFile file;
  private final Shift shift;
  private final ShipFile shipFile;
  private final Ship ship;
  private final Catalog catalog;
  private final Supplies supplies;
  private final List<Problem> problems = new ArrayList<>();

  private ShipCompatibility(ShiftFile file, ShipFile shipFile, Catalog catalog) {
    this.file = file;
    this.shipFile = shipFile;
    this.catalog = catalog;
    shift = file.shift();
    ship = shipFile.ship();
    supplies = new Supplies(ship, shift, catalog);
  }

  /**
   * The shift as it is played on the ship. One that names no recipes gets all that the ship can
   * make.
   *
   * @throws ProblemException with all that the ship lacks
   */
  static Shift of(ShiftFile file, ShipFile shipFile, Catalog catalog) {
    var pairing = new ShipCompatibility(file, shipFile, catalog);
    List<String> recipes = pairing.recipes();
    Supplies.happenings(file.shift()).distinct().forEach(pairing::check);
    if (!pairing.problems.isEmpty()) {
      throw new ProblemException(pairing.problems.stream().distinct().toList());
    }
    return file.shift().withRecipes(recipes);
  }

  private List<String> recipes() {
    for (String recipe : shift.recipes()) {
      for (String ingredient : supplies.lacking(recipe)) {
        report(
            "recipes",
            catalog.recipe(recipe).name()
                + " needs "
                + ingredient
                + ", which has no source on "
                + ship.name(),
            "add a dispenser that gives it, or its seeds with a pot and a tap");
      }
    }
    if (!shift.recipes().isEmpty()) {
      return shift.recipes();
    }
    List<String> packs =
        List.of(Source.BASE, shipFile.parsed().source.pack(), file.parsed().source.pack());
    List<String> recipes =
        catalog.recipes().keySet().stream()
            .filter(
                id ->
                    packs.contains(id.substring(0, id.indexOf(':')))
                        && supplies.lacking(id).isEmpty())
            .toList();
    if (recipes.isEmpty()) {
      problems.add(
          new Problem(
              shipFile.parsed().source.origin(),
              shipFile.line(),
              "no pizza can be made on " + ship.name(),
              "give it a \"seed-rack\", a \"pot\" and a \"tap\""));
    }
    return recipes;
  }

  private void check(Shift.Happening happening) {
    boolean meteor = happening.incident() == Shift.Incident.METEOR;
    if (meteor && !supplies.has(ItemKind.Tool.PATCH)) {
      report(
          "incidents",
          "meteors fall, but there are no patches on " + ship.name(),
          "put a \"patch-locker\" on the ship");
    }
    // On another ship than its own, a shift's rooms are drawn by lot.
    if (happening.room().isEmpty() || !file.ship().equals(ship.id())) {
      return;
    }
    List<Room> named =
        ship.rooms().stream()
            .filter(room -> room.name().equalsIgnoreCase(happening.room()))
            .toList();
    if (named.isEmpty()) {
      report(
          "incidents",
          ship.name() + " has no room \"" + happening.room() + "\"",
          Spelling.remedy(happening.room(), ship.rooms().stream().map(Room::name).toList()));
    } else if (meteor && named.stream().allMatch(room -> room.hull().isEmpty())) {
      report(
          "incidents",
          "no meteor can open " + happening.room(),
          "give it a wall one character thick, with space behind it and free floor in front");
    }
  }

  private void report(String key, String cause, String remedy) {
    problems.add(new Problem(file.parsed().source.origin(), file.table().line(key), cause, remedy));
  }
}

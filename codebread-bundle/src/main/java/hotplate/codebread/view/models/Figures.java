package hotplate.codebread.view.models;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.LEAF;
import static hotplate.codebread.view.models.Palette.TOMATO;
import static hotplate.codebread.view.models.Parts.ball;
import static hotplate.codebread.view.models.Parts.pair;

import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.Figure;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Look;
import hotplate.codebread.rules.catalog.PlantKind;
import java.util.List;

/** Gives each figure that content can name its shape. */
final class Figures {
  private Figures() {}

  static Shape shape(Look look) {
    Color color = Color.rgb(look.rgb());
    return switch (look.figure()) {
      case POT -> Tools.pot(color);
      case CAN -> Tools.can(color).scaled(1.25f);
      case EXTINGUISHER -> Tools.extinguisher(color).scaled(1.2f).turnedX(-15);
      case PATCH -> Tools.patch(color);
      case SEEDS -> Tools.seeds(Foods.sprig(color), color);
      case WHEAT ->
          Foods.sheaf(color).scaled(1.25f).turnedX(-40).turnedY(-35).at(-0.1f, 0.08f, 0.12f);
      case TOMATO -> Foods.tomato(color).scaled(1.25f).at(0, 0.18f, 0);
      case MUSHROOM -> Foods.mushroom(color).scaled(1.15f).turnedX(-22).at(0, 0.02f, 0.05f);
      case CHEESE -> Foods.cheese(color);
      case LEAF -> Foods.sprig(color).scaled(1.2f);
      case PEPPER -> Foods.pepper(color);
      case SAUSAGE -> Foods.sausage(color);
      case BALL -> ball(0.19f, color).at(0, 0.19f, 0);
      case BOX -> Tools.parcel(color);
      case PIZZA -> Foods.pizza(color, List.of());
      case SUNFLOWER, STALKS, VINE, BUSH ->
          new Plants(Plants.STAGES, Plants.STAGES, 0, color).shape(look.figure());
      case OVEN -> Machines.oven();
      case TAP -> Machines.tap();
      case HATCH -> Machines.hatch();
      case SEED_RACK -> Machines.seedRack(color);
      case BIN -> Machines.bin();
      case TANK -> Tools.tank(color);
      case TURBINE -> Machines.turbine();
      case FRIDGE -> Furniture.fridge(color);
      case LOCKER -> Furniture.locker(color);
      case TABLE -> Furniture.table(color);
      case CRATE -> Furniture.crate(color);
      case CONSOLE -> Furniture.console(color);
      case BUNK -> Furniture.bed(color);
      case SHELF -> Furniture.shelf(color);
      case COUNTER -> Galley.counter(color);
      case BARREL -> Furniture.barrel(color);
      case SEAT -> Furniture.seat(color);
      case REACTOR -> Furniture.reactor();
      case LAMP -> Furniture.lamp();
      case DOUGH -> Foods.dough(color);
      case FAN -> AirModels.fan(color);
      case BOARD -> Galley.board(color);
      case WINDOW -> Galley.window(color);
      case AIRLOCK -> AirModels.airlock(color);
      case VENT -> AirModels.vent(color);
      case COMPOST -> Galley.compost(color);
      case SPRINKLER -> Gadgets.sprinkler(color);
      case SCRUBBER -> Gadgets.scrubber(color);
      case GROW_LAMP -> Gadgets.growLamp(color);
      case LOG -> Gadgets.log(color);
      case STOVE -> Gadgets.stove(color);
      case CAT ->
          Shape.of(
              Creatures.cat(color),
              pair(Creatures.paw().at(0.08f, 0.2f, 0.15f)).around(2),
              Creatures.tail(color).at(0, 0.3f, -0.25f));
    };
  }

  /** An item, turned to face the camera that draws icons, which stands to the right and low. */
  static Shape icon(ItemKind kind, Catalog catalog) {
    Shape item = item(kind, catalog);
    Shape facing =
        switch (kind.look().figure()) {
          case PIZZA, PATCH, DOUGH -> item.turnedX(32);
          case FAN -> item.plus(AirModels.onFan(AirModels.rotor()));
          case WHEAT -> Foods.ears(Color.rgb(kind.look().rgb())).turnedX(-30);

          default -> item;
        };
    return facing.turnedY(30);
  }

  /** An item, dressed by what the catalog says of it: a pizza's toppings, a packet's picture. */
  static Shape item(ItemKind kind, Catalog catalog) {
    Look look = kind.look();
    if (kind.id().equals(Catalog.BURNT_PIZZA)) {
      return Foods.burntPizza();
    }
    if (look.figure() == Figure.PIZZA && catalog.recipes().containsKey(kind.id())) {
      return Foods.pizza(
          Color.rgb(look.rgb()), looks(catalog.recipe(kind.id()).ingredients(), catalog));
    }
    if (kind.id().equals(Catalog.RAW_PIZZA)) {
      return rawPizza(List.of(), catalog);
    }
    if (catalog.items().values().stream().anyMatch(fresh -> fresh.driesInto().equals(kind.id()))) {
      return Foods.frosted(shape(look));
    }
    if (look.figure() == Figure.SEEDS && !kind.grows().isEmpty()) {
      PlantKind plant = catalog.plant(kind.grows());
      Shape emblem =
          plant.yields().isEmpty()
              ? Plants.bloom(Color.rgb(plant.look().rgb())).scaled(0.8f).turnedX(90).at(0, 0.25f, 0)
              : shape(catalog.item(plant.yields()).look());
      return Tools.seeds(emblem, Color.rgb(look.rgb()));
    }
    return shape(look);
  }

  /** Dough with these items on it. */
  static Shape rawPizza(List<String> toppings, Catalog catalog) {
    Color dough = Color.rgb(catalog.item(Catalog.RAW_PIZZA).look().rgb());
    return Foods.rawPizza(dough, looks(toppings, catalog));
  }

  private static List<Look> looks(List<String> items, Catalog catalog) {
    return items.stream().map(id -> catalog.item(id).look()).toList();
  }
}

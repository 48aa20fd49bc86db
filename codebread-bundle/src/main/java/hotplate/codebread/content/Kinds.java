package hotplate.codebread.content;

import static java.util.Objects.requireNonNull;

import hotplate.api.toml.Table;
import hotplate.api.toml.Value;
import hotplate.codebread.rules.catalog.AnimalKind;
import hotplate.codebread.rules.catalog.Figure;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Look;
import hotplate.codebread.rules.catalog.Nouns;
import hotplate.codebread.rules.catalog.PlantKind;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Recipe;
import hotplate.codebread.rules.catalog.Traits;
import hotplate.codebread.rules.state.Inventory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reads the tables of items, plants, recipes, props and animals. */
final class Kinds {
  private static final String SEEDS = "-seeds";
  private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_-]*");
  private static final Traits SMALL = new Traits(0, 20, 4, 3);
  private static final Traits LARGE = new Traits(0, 40, 8, 1.2f);
  private static final Traits TOOL = new Traits(0, 0, 0, 0.8f);

  final Map<String, ItemKind> items = new TreeMap<>();
  final Map<String, PlantKind> plants = new TreeMap<>();
  final Map<String, Recipe> recipes = new TreeMap<>();
  final Map<String, PropKind> props = new TreeMap<>();
  final Map<String, AnimalKind> animals = new TreeMap<>();

  private final Names names;
  private final Predicate<String> assetExists;
  private final List<Declared> declared = new ArrayList<>();

  private record Declared(Names.Sort sort, String id, Table table, ParsedFile parsed) {}

  Kinds(Names names, Predicate<String> assetExists) {
    this.names = names;
    this.assetExists = assetExists;
  }

  /**
   * Notes a file's ids. All files come here before any is read, so that their order does not
   * matter.
   */
  void declare(ParsedFile parsed) {
    declare(parsed, "items", Names.Sort.ITEM);
    declare(parsed, "plants", Names.Sort.PLANT);
    declare(parsed, "recipes", Names.Sort.RECIPE);
    declare(parsed, "props", Names.Sort.PROP);
    declare(parsed, "animals", Names.Sort.ANIMAL);
  }

  void read() {
    for (Declared each : declared) {
      switch (each.sort) {
        case ITEM -> readItem(each);
        case PLANT -> readPlant(each);
        case RECIPE -> readRecipe(each);
        case PROP -> readProp(each);
        default -> readAnimal(each);
      }
      noteName(each, Fields.name(each.table, each.id));
      if (each.sort == Names.Sort.PLANT) {
        noteName(each, requireNonNull(items.get(each.id + SEEDS)).name());
      }
    }
    for (Declared each : declared) {
      if (each.sort == Names.Sort.RECIPE) {
        checkCarriable(each);
      }
    }
  }

  private static void noteName(Declared each, String name) {
    each.parsed.message(name, each.table.line());
    each.parsed.messages.putIfAbsent(Nouns.object(name), each.table.line());
  }

  private void declare(ParsedFile parsed, String section, Names.Sort sort) {
    for (Value value : parsed.section(section).values()) {
      parsed.shared = true;
      String id = parsed.source.pack() + ":" + Names.plain(value.key());
      if (!ID.matcher(value.key()).matches()) {
        value.report("\"" + value.key() + "\" cannot be an id", "use letters, digits and hyphens");
      }
      value.table().ifPresent(table -> declared.add(new Declared(sort, id, table, parsed)));
      if (value.isTable()
          && names.declare(sort, id, parsed, value.line())
          && (sort == Names.Sort.PLANT || sort == Names.Sort.RECIPE)) {
        names.declare(
            Names.Sort.ITEM, sort == Names.Sort.PLANT ? id + SEEDS : id, parsed, value.line());
      }
    }
  }

  private void readItem(Declared each) {
    Table table = each.table;
    ItemKind.Tool tool = table.choice("tool", ItemKind.Tool.NONE);
    boolean large = table.flag("large", tool != ItemKind.Tool.NONE && tool != ItemKind.Tool.PATCH);
    boolean vessel = tool == ItemKind.Tool.POT || tool == ItemKind.Tool.CAN;
    float water = vessel ? Fields.seconds(table, "water_seconds") : 0;
    Traits traits = traits(table, 0, !large ? SMALL : tool == ItemKind.Tool.NONE ? LARGE : TOOL);
    items.put(
        each.id,
        new ItemKind(
            each.id,
            Fields.name(table, each.id),
            look(each, Figure.BOX),
            traits,
            large,
            tool,
            water,
            "",
            names.optional(Names.Sort.ITEM, table, "dries_into", each.parsed)));
  }

  private void readPlant(Declared each) {
    Table table = each.table;
    String name = Fields.name(table, each.id);
    Look look = look(each, Figure.BUSH);
    float growSeconds = Fields.seconds(table, "grow_seconds");
    boolean bears = table.has("yields");
    String crop = names.optional(Names.Sort.ITEM, table, "yields", each.parsed);
    float yieldSeconds = bears ? Fields.seconds(table, "yield_seconds") : 1;
    int count = bears ? table.integer("yield_count", 1, 1, 9) : 0;
    Traits traits =
        traits(table, -Fields.number(table, "oxygen", 0.03, 0.001, 10), new Traits(0, 40, 8, 0.5f));
    plants.put(
        each.id,
        new PlantKind(each.id, name, look, traits, growSeconds, crop, yieldSeconds, count));
    items.put(
        each.id + SEEDS,
        new ItemKind(
            each.id + SEEDS,
            name + " seeds",
            new Look(Figure.SEEDS, look.rgb(), "", 1),
            SMALL,
            false,
            ItemKind.Tool.NONE,
            0,
            each.id,
            ""));
  }

  private void readRecipe(Declared each) {
    Table table = each.table;
    String name = Fields.name(table, each.id);
    Look look = look(each, Figure.PIZZA);
    List<String> ingredients = names.all(Names.Sort.ITEM, table, "ingredients", each.parsed);
    int count = table.array("ingredients").size();
    if (count == 0 || count > Inventory.SLOTS) {
      table.report(
          "ingredients",
          name + " has " + count + " ingredients",
          "list 1 to " + Inventory.SLOTS + ", which is what one person can carry");
    }
    float least = Fields.seconds(table, "least_seconds");
    float greatest = Fields.seconds(table, "greatest_seconds");
    if (greatest <= least && table.has("greatest_seconds")) {
      table.report(
          "greatest_seconds",
          name + " would be burnt before it is baked",
          "make greatest_seconds more than least_seconds");
    }
    recipes.put(
        each.id,
        new Recipe(
            each.id, name, look, ingredients, least, greatest, table.integer("price", 1, 10_000)));
    items.put(
        each.id, new ItemKind(each.id, name, look, LARGE, true, ItemKind.Tool.NONE, 0, "", ""));
  }

  private void checkCarriable(Declared each) {
    List<String> ingredients = requireNonNull(recipes.get(each.id)).ingredients();
    if (ingredients.stream().map(items::get).anyMatch(kind -> kind != null && kind.large())) {
      each.table.report("ingredients", "an ingredient is a large item", "use small items only");
    }
  }

  private void readProp(Declared each) {
    Table table = each.table;
    PropKind.Role role =
        table.choice("role", table.has("gives") ? PropKind.Role.DISPENSER : PropKind.Role.NONE);
    List<String> gives = names.all(Names.Sort.ITEM, table, "gives", each.parsed);
    if ((role == PropKind.Role.DISPENSER) == table.array("gives").isEmpty()) {
      table.report(
          "gives",
          "a dispenser, and nothing else, lists what it gives",
          "set both role = \"dispenser\" and gives, or neither");
    }
    Traits traits = traits(table, 0, Traits.INERT);
    props.put(
        each.id,
        new PropKind(
            each.id,
            Fields.name(table, each.id),
            look(each, Figure.CRATE),
            new Traits(0, traits.health(), traits.burnSeconds(), 0),
            role,
            table.flag("solid", true),
            gives,
            Fields.number(table, "restock_seconds", 0, 0, Fields.MOST_SECONDS),
            Fields.number(table, "light_metres", 0, 0, 16)));
  }

  private void readAnimal(Declared each) {
    Table table = each.table;
    Traits traits =
        traits(table, Fields.number(table, "breath", 0.05, 0.001, 10), new Traits(0, 60, 3, 1.5f));
    if (traits.health() == 0) {
      table.report("health", "an animal has no health", "give it 1 or more");
    }
    animals.put(
        each.id,
        new AnimalKind(
            each.id,
            Fields.name(table, each.id),
            look(each, Figure.CAT),
            traits,
            Fields.number(table, "speed", 1.2, 0, 10)));
  }

  private static Traits traits(Table table, float breathRate, Traits usual) {
    return new Traits(
        breathRate,
        Fields.number(table, "health", usual.health(), 0, 10_000),
        Fields.number(table, "burn_seconds", usual.burnSeconds(), 0, Fields.MOST_SECONDS),
        Fields.number(table, "wind_gain", usual.windGain(), 0, 10));
  }

  private Look look(Declared each, Figure usual) {
    Table table = each.table;
    String path = table.string("model", "").strip().replace('\\', '/');
    String model =
        path.isEmpty() || path.contains(":") ? path : each.parsed.source.pack() + ":" + path;
    if (!model.isEmpty() && !assetExists.test(model)) {
      table.report(
          "model",
          "there is no file \"" + path + "\"",
          "give its path from the top of the pack, such as \"assets/pepper.glb\"");
    }
    return new Look(
        table.choice("look", usual),
        Fields.rgb(table, 0xd9a45b),
        model,
        Fields.number(table, "scale", 1, 0.01, 100));
  }
}

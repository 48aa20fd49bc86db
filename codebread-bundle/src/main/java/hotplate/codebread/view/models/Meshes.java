package hotplate.codebread.view.models;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Look;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Plant;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The meshes for one catalog, each built when it is first drawn, so that opening a game is quick.
 */
public final class Meshes {
  /** The height of the soil in a pot, where its plant stands. */
  public static final float SOIL_Y = Tools.SOIL_Y;

  private static final int SEATS = 4;

  // What a look's mesh shows. A plant's states are numbered from the last.
  private static final int WHOLE = 0;
  private static final int GLOW = 1;
  private static final int CAT = 2;
  private static final int TAIL = 3;
  private static final int PLANT = 4;

  private final Catalog catalog;
  private final Map<Piece, MeshData> pieces = new EnumMap<>(Piece.class);
  private final @Nullable MeshData[] heads = new MeshData[SEATS * 4];
  private final @Nullable MeshData[] bodies = new MeshData[SEATS];
  private final @Nullable MeshData[] arms = new MeshData[SEATS];
  private final Map<String, MeshData> items = new HashMap<>();
  private final Map<String, MeshData> icons = new HashMap<>();
  private final Map<List<String>, MeshData> rawPizzas = new HashMap<>();
  private final Map<List<String>, MeshData> rawIcons = new HashMap<>();
  private final Map<Long, MeshData> looks = new HashMap<>();

  public Meshes(Catalog catalog) {
    this.catalog = catalog;
  }

  public Catalog catalog() {
    return catalog;
  }

  public MeshData of(Piece piece) {
    return pieces.computeIfAbsent(piece, unused -> piece.shape().mesh());
  }

  public MeshData head(int seat, boolean computer, boolean awake) {
    int index = seat * 4 + (computer ? 2 : 0) + (awake ? 1 : 0);
    MeshData mesh = heads[index];
    return mesh != null ? mesh : keep(heads, index, Creatures.head(seat, computer, awake));
  }

  public MeshData body(int seat) {
    MeshData mesh = bodies[seat];
    return mesh != null ? mesh : keep(bodies, seat, Creatures.body(seat));
  }

  public MeshData arm(int seat) {
    MeshData mesh = arms[seat];
    return mesh != null ? mesh : keep(arms, seat, Creatures.arm(seat));
  }

  public MeshData item(ItemKind kind) {
    return items.computeIfAbsent(kind.id(), unused -> Figures.item(kind, catalog).mesh());
  }

  /** An item as it is now: a raw pizza has its toppings. */
  public MeshData item(Item item) {
    List<String> toppings = toppings(item);
    return toppings.isEmpty()
        ? item(item.kind)
        : rawPizzas.computeIfAbsent(toppings, unused -> Figures.rawPizza(toppings, catalog).mesh());
  }

  public MeshData icon(Item item) {
    List<String> toppings = toppings(item);
    return toppings.isEmpty()
        ? icon(item.kind)
        : rawIcons.computeIfAbsent(
            toppings, unused -> Figures.rawPizza(toppings, catalog).turnedX(32).turnedY(30).mesh());
  }

  private static List<String> toppings(Item item) {
    return item.isRaw() && item.dough != null ? List.copyOf(item.dough.toppings) : List.of();
  }

  public MeshData icon(ItemKind kind) {
    return icons.computeIfAbsent(kind.id(), unused -> Figures.icon(kind, catalog).mesh());
  }

  public MeshData figure(Look look) {
    long key = key(look, WHOLE);
    MeshData mesh = looks.get(key);
    return mesh != null ? mesh : keep(key, Figures.shape(look));
  }

  /** The parts of a figure that shine, or null if none do. */
  public @Nullable MeshData glow(Look look) {
    long key = key(look, GLOW);
    MeshData mesh = looks.get(key);
    Shape shape = mesh == null ? Furniture.glow(look.figure(), Color.rgb(look.rgb())) : null;
    return shape == null ? mesh : keep(key, shape);
  }

  /** A cat without its paws or tail. */
  public MeshData cat(Look look) {
    long key = key(look, CAT);
    MeshData mesh = looks.get(key);
    return mesh != null ? mesh : keep(key, Creatures.cat(Color.rgb(look.rgb())));
  }

  public MeshData tail(Look look) {
    long key = key(look, TAIL);
    MeshData mesh = looks.get(key);
    return mesh != null ? mesh : keep(key, Creatures.tail(Color.rgb(look.rgb())));
  }

  /** The plant in a pot, as it is now. */
  public MeshData plant(Item pot, Plant plant) {
    Look look = plant.kind.look();
    int growth = (int) (plant.grownShare() * Plants.STAGES);
    int ripeness = pot.ruined() ? 0 : (int) (ripeShare(plant) * Plants.STAGES);
    int wilt = pot.ruined() ? 2 : pot.waterSeconds <= 0 ? 1 : 0;
    long key = key(look, PLANT + (growth * 16 + ripeness) * 4 + wilt);
    MeshData mesh = looks.get(key);
    return mesh != null
        ? mesh
        : keep(key, new Plants(growth, ripeness, wilt, Color.rgb(look.rgb())).shape(look.figure()));
  }

  /** The first crop swells during the last third of the growth. */
  private static float ripeShare(Plant plant) {
    return plant.grownShare() < 1 ? Math.max(0, plant.grownShare() * 3 - 2) : plant.ripeShare();
  }

  @SuppressWarnings("EnumOrdinal") // The key never leaves this cache.
  private static long key(Look look, int variant) {
    return (long) variant << 32 | (long) look.figure().ordinal() << 24 | (look.rgb() & 0xffffff);
  }

  private MeshData keep(long key, Shape shape) {
    MeshData mesh = shape.mesh();
    looks.put(key, mesh);
    return mesh;
  }

  private static MeshData keep(@Nullable MeshData[] libraries, int index, Shape shape) {
    MeshData mesh = shape.mesh();
    libraries[index] = mesh;
    return mesh;
  }
}

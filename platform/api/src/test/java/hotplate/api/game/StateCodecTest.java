package hotplate.api.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import hotplate.api.canvas.Color;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class StateCodecTest {
  private final List<String> warnings = new ArrayList<>();
  private final StateCodec codec = new StateCodec(false, warnings::add);

  enum Side {
    LEFT,
    RIGHT {
      @Override
      public String toString() {
        return "right";
      }
    }
  }

  record Spot(int x, int y) {}

  public record Tag(String text) {}

  sealed interface Order permits Go, Wait {}

  record Go(Spot to) implements Order {}

  record Wait() implements Order {}

  static class Foe {
    int health = 3;
    Foe target;
  }

  static final class Boss extends Foe {
    final String title;

    Boss(String title) {
      this.title = title;
    }
  }

  static final class Holder {
    Object held;
  }

  /** Restores with another codec, as a swap does, and expects the same bytes and no warning. */
  private <T> T restored(T state, Class<T> type) {
    byte[] bytes = codec.write(state);
    T back = new StateCodec().read(bytes, type);
    assertThat(new String(codec.write(back), UTF_8)).isEqualTo(new String(bytes, UTF_8));
    assertThat(warnings).isEmpty();
    return back;
  }

  private Object restoredInAnObjectField(Object value) {
    var holder = new Holder();
    holder.held = value;
    return restored(holder, Holder.class).held;
  }

  private <T> T read(String json, Class<T> type) {
    return codec.read(json.getBytes(UTF_8), type);
  }

  static Stream<Object> values() {
    var reversed = new TreeSet<String>(Comparator.reverseOrder());
    reversed.addAll(List.of("a", "b"));
    return Stream.of(
        "text",
        'c',
        true,
        (byte) 1,
        (short) 2,
        3,
        4L,
        1L << 40,
        0.1f,
        -0.0,
        Double.NaN,
        Float.NEGATIVE_INFINITY,
        BigInteger.TEN,
        new BigDecimal("1.50"),
        new UUID(1, 2),
        Duration.ofSeconds(90),
        Side.RIGHT,
        new Spot(1, 2),
        new Wait(),
        Optional.of(5L),
        Optional.empty(),
        OptionalInt.of(1),
        BitSet.valueOf(new long[] {5}),
        new Vector3f(1, 2, 3),
        new Matrix4f().rotateY(1),
        Color.WHITE,
        Spot.class,
        new ArrayList<>(List.of(1L, "two", new Spot(3, 3))),
        new HashSet<>(List.of(1L, 2L)),
        reversed,
        new TreeMap<>(Map.of(2, "b", 10, "a")),
        new HashMap<>(Map.of(new Spot(1, 1), 1L)),
        new LinkedHashMap<>(Map.of("@is", "ref")),
        new LinkedHashMap<>(Map.of("a", new Wait())));
  }

  @ParameterizedTest
  @MethodSource("values")
  void anObjectFieldKeepsItsValueAndItsClass(Object value) {
    assertThat(restoredInAnObjectField(value)).isEqualTo(value).hasSameClassAs(value);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Random",
        "SplittableRandom",
        "L32X64MixRandom",
        "L128X256MixRandom",
        "Xoshiro256PlusPlus"
      })
  void aGeneratorGoesOnWhereItWas(String algorithm) {
    RandomGenerator random = RandomGeneratorFactory.of(algorithm).create(7L);
    random.nextGaussian();
    var back = (RandomGenerator) restoredInAnObjectField(random);
    for (int draw = 0; draw < 5; draw++) {
      assertThat(back.nextInt(1000)).isEqualTo(random.nextInt(1000));
      assertThat(back.nextGaussian()).isEqualTo(random.nextGaussian());
    }
  }

  static final class Arena {
    final Random random = new Random(1);
    final List<Foe> foes = new ArrayList<>();
    Foe[] line = {};
    Order order;
    Optional<Foe> leader = Optional.empty();
    Vector3fc wind;
    Arena self;
    final List<Door> doors = new ArrayList<>();

    final class Door {
      Arena arena() {
        return Arena.this;
      }
    }
  }

  @Test
  void subclassesSharedObjectsAndCyclesComeBack() {
    var arena = new Arena();
    var boss = new Boss("king");
    var foe = new Foe();
    boss.target = foe;
    foe.target = boss;
    arena.foes.addAll(List.of(foe, boss));
    arena.line = new Foe[] {boss, null};
    arena.order = new Go(new Spot(1, 2));
    arena.leader = Optional.of(boss);
    arena.wind = new Vector3f(1, 0, 0);
    arena.self = arena;
    arena.doors.add(arena.new Door());
    arena.random.nextInt();

    Arena back = restored(arena, Arena.class);

    Foe king = back.foes.get(1);
    assertThat(((Boss) king).title).isEqualTo("king");
    assertThat(king.target).isSameAs(back.foes.get(0));
    assertThat(king.target.target).isSameAs(king);
    assertThat(back.line).containsExactly(king, null);
    assertThat(back.leader).containsSame(king);
    assertThat(back.order).isEqualTo(arena.order);
    assertThat(back.wind).isEqualTo(arena.wind);
    assertThat(back.self).isSameAs(back);
    assertThat(back.doors.get(0).arena()).isSameAs(back);
    assertThat(back.random.nextLong()).isEqualTo(arena.random.nextLong());
  }

  static final class LeaderOnly {
    Optional<Foe> leader;
  }

  @Test
  void aSharedObjectOutlivesTheFieldThatHeldItFirst() {
    var arena = new Arena();
    arena.foes.add(new Boss("king"));
    arena.leader = Optional.of(arena.foes.get(0));
    assertThat(codec.read(codec.write(arena), LeaderOnly.class).leader)
        .containsInstanceOf(Boss.class);
  }

  record Loose(
      Set<Integer> hashed,
      Set<Integer> linked,
      Map<Integer, Integer> table,
      Map<Integer, Integer> sorted) {}

  static final class Tables {
    Loose loose =
        new Loose(new HashSet<>(), new LinkedHashSet<>(), new HashMap<>(), new TreeMap<>());
    Map<Integer, Integer> table = new HashMap<>();
    Set<Integer> set = new HashSet<>();
    Deque<Integer> deque = new ArrayDeque<>();
    Queue<Integer> byWeight = new PriorityQueue<>(Comparator.comparing(each -> each % this.weight));
    SortedSet<Integer> backward = new TreeSet<>(Comparator.comparing(each -> -each));
    Map<Integer, Integer> recent = new LinkedHashMap<>(16, 0.75f, true);
    Map<Side, Integer> sides = new EnumMap<>(Side.class);
    Map<Spot, Integer> spots = new HashMap<>();
    Map<Tag, Integer> tags = new LinkedHashMap<>();
    int weight;

    List<Collection<Integer>> collections() {
      return List.of(loose.hashed, loose.linked, set, deque, byWeight, backward);
    }

    List<Map<Integer, Integer>> maps() {
      return List.of(loose.table, loose.sorted, table, recent);
    }

    void change(int number, boolean clear) {
      weight = 7;
      collections().forEach(each -> each.add(number));
      maps().forEach(each -> each.put(number, number));
      sides.put(number % 2 == 0 ? Side.LEFT : Side.RIGHT, number);
      spots.put(new Spot(number % 9, 1), number);
      tags.put(new Tag("t" + number % 3), number);
      if (clear) {
        collections().forEach(Collection::clear);
        maps().forEach(Map::clear);
      }
    }

    String order() {
      return List.of(collections(), maps(), sides, spots, tags).toString();
    }
  }

  @Test
  void containersIterateAsUndisturbedOnesDoAfterEveryChange() {
    var random = new SplittableRandom(3);
    var undisturbed = new Tables();
    var restored = new Tables();
    for (int step = 1; step < 100; step++) {
      int number = random.nextInt(200);
      undisturbed.change(number, step % 40 == 0);
      restored.change(number, step % 40 == 0);
      assertThat(codec.write(restored))
          .asString(UTF_8)
          .isEqualTo(new String(codec.write(undisturbed), UTF_8));
      restored = codec.read(codec.write(restored), Tables.class);
      assertThat(restored.order()).isEqualTo(undisturbed.order());
    }
    assertThat(warnings).isEmpty();
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME)
  record Typed(int number) {}

  static final class Word {
    @JsonValue final String text;

    @JsonCreator
    Word(String text) {
      this.text = text;
    }
  }

  static final class Plain {
    Map<Word, Integer> words = new LinkedHashMap<>(Map.of(new Word("a"), 1));
    static final Vector3f UP = new Vector3f(0, 1, 0);
    Vector3f facing = UP;
    Vector3f up = UP;
    float nan = Float.NaN;
    int[][] grid = {{1}, {2, 3}};
    List<Foe> foes = new CopyOnWriteArrayList<>(List.of(new Foe()));
    List<Spot> spots = Collections.nCopies(2, new Spot(1, 2));
    Map<String, Integer> table = new HashMap<>();
    Set<String> names = new HashSet<>(List.of("a", "b"));
    SortedMap<Side, List<Long>> sides = new TreeMap<>(Map.of(Side.RIGHT, List.of(1L)));
    Deque<Side> queue = new ArrayDeque<>(List.of(Side.LEFT));
    Launch launch = Launch.of("game", Map.of("b", "1", "a", "2"));
    Object natural = new ArrayList<>(List.of(1, "a", 2.5, 1L << 40));
    List<Typed> typed = List.of(new Typed(1));

    @JsonProperty("was")
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    List<String> renamed = List.of("x");

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    List<String> empty = List.of();

    Spot none;
    transient Runnable skipped = () -> {};
  }

  @Test
  void whatPlainJacksonWroteFaithfullyKeepsItsBytes() throws IOException {
    ObjectMapper firstRelease =
        JsonMapper.builder()
            .visibility(PropertyAccessor.FIELD, Visibility.ANY)
            .visibility(PropertyAccessor.GETTER, Visibility.NONE)
            .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
            .visibility(PropertyAccessor.SETTER, Visibility.NONE)
            .enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            .build();
    var plain = new Plain();
    plain.table.put("a", 1);
    for (Object state :
        List.of(plain, List.of(new Spot(1, 2)), Map.of("a", 1), "text", new int[] {1})) {
      assertThat(codec.write(state))
          .asString(UTF_8)
          .isEqualTo(firstRelease.writeValueAsString(state));
    }
    assertThat(restored(plain, Plain.class).typed).isEqualTo(plain.typed);
    assertThat(read("{\"random\":{},\"foes\":[{\"health\":1,\"title\":\"x\"}]}", Arena.class).foes)
        .hasSize(1);
  }

  static final class Awkward {
    IntSupplier brain = () -> 4;
    List<Holder> holders = List.of(new Holder(), new Holder());
    Set<Foe> byIdentity = new HashSet<>(List.of(new Foe(), new Foe()));
    SortedSet<Spot> spots;
    Foe chain;
    int score;
  }

  @Test
  void whatCannotBeSavedIsNamedOnceAndTheRestComesBack() {
    var awkward = new Awkward();
    awkward.holders.get(1).held = new Thread();
    awkward.spots = new TreeSet<>(Comparator.comparing(Spot::y));
    awkward.spots.addAll(List.of(new Spot(1, 2), new Spot(2, 1)));
    awkward.score = 9;
    for (int link = 0; link < 1200; link++) {
      var foe = new Foe();
      foe.target = awkward.chain;
      awkward.chain = foe;
    }
    codec.write(awkward);
    Awkward back = codec.read(codec.write(awkward), Awkward.class);

    assertThat(warnings)
        .satisfiesExactly(
            first -> assertThat(first).startsWith("Awkward.brain ").contains("lambda", "transient"),
            next -> assertThat(next).startsWith("Awkward.byIdentity ").contains("LinkedHashSet"),
            next -> assertThat(next).startsWith("Awkward.chain.target").contains("in a list"),
            next -> assertThat(next).startsWith("Awkward.holders[1].held ").contains("Thread"),
            last -> assertThat(last).startsWith("Awkward.spots ").contains("comparator"));
    assertThat(back.score).isEqualTo(9);
    assertThat(back.brain.getAsInt()).isEqualTo(4);
    assertThat(back.byIdentity).hasSize(2);
    assertThat(back.spots).containsExactlyElementsOf(awkward.spots);
  }

  record Changed(Path file, Object sides) {}

  @Test
  void whatComesBackSlightlyChangedIsNamedToo() {
    codec.write(new Changed(Path.of("relative"), EnumSet.of(Side.LEFT)));
    assertThat(warnings)
        .satisfiesExactly(
            first -> assertThat(first).startsWith("Changed.file ").contains("absolute"),
            last -> assertThat(last).startsWith("Changed.sides ").contains("TreeSet"));
  }

  static final class NeverInitialized {
    static final int NUMBER = Integer.parseInt("refuses");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'wind':{'@is':'hotplate.api.game.StateCodecTest$NeverInitialized','value':{}}}",
        "{'foes':[{'@is':'String','value':'a'}]}",
        "{'foes':[{'@is':'no.Such','value':{}}]}",
        "{'foes':[{'@is':'ref','id':4}]}",
        "{'held':{'@is':'java.lang.ProcessBuilder','value':{}}}",
        "{'held':{'@is':'java.io.File','value':'a'}}",
        "{'held':{'@is':'Class','value':'java.lang.Runtime'}}",
        "{'held':{'@is':'HashSet','size':2000000000,'value':[]}}",
        "{'held':{'@is':'Optional','id':1,'value':[{'@is':'ref','id':1}]}}",
        "{'held':{'@is':'TreeSet','value':[1,'a']}}"
      })
  void aNameThatNoGameCouldHaveWrittenIsRefused(String json) {
    Class<?> type = json.startsWith("{'held'") ? Holder.class : Arena.class;
    assertThatThrownBy(() -> read(json.replace('\'', '"'), type))
        .isInstanceOf(ProblemException.class);
  }

  @Test
  void aCodecThatIsDroppedHoldsNoClassLoader() throws Exception {
    WeakReference<ClassLoader> loader = restoreInALoaderOfItsOwn();
    for (int tries = 0; tries < 10 && loader.get() != null; tries++) {
      System.gc();
    }
    assertThat(loader.get()).isNull();
  }

  private static WeakReference<ClassLoader> restoreInALoaderOfItsOwn() throws Exception {
    URL[] tests = {Swapped.class.getProtectionDomain().getCodeSource().getLocation()};
    try (var loader = new URLClassLoader(tests, null)) {
      Class<?> type = loader.loadClass(Swapped.class.getName());
      var codec = new StateCodec();
      assertThat(codec.read(codec.write(type.getConstructor().newInstance()), type))
          .isInstanceOf(type);
      return new WeakReference<>(loader);
    }
  }
}

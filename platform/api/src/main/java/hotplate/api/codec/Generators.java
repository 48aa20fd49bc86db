package hotplate.api.codec;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import org.jspecify.annotations.Nullable;

/** Reads and sets the state of the JDK's random generators, for which they have no methods. */
final class Generators {
  /** {@code Random}'s constructor mixes this into the seed, as its specification says. */
  private static final long SCRAMBLE = 0x5DEECE66DL;

  /** Those whose whole state is a few numbers. */
  private static final Set<String> ALGORITHMS =
      Set.of(
          "SplittableRandom",
          "L32X64MixRandom",
          "L64X128MixRandom",
          "L64X128StarStarRandom",
          "L64X256MixRandom",
          "L128X128MixRandom",
          "L128X256MixRandom",
          "Xoroshiro128PlusPlus",
          "Xoshiro256PlusPlus");

  /**
   * A {@code Random}.
   *
   * @param gaussian it draws them in pairs, and this is the second of one
   */
  record RandomState(long seed, @Nullable Double gaussian) {}

  /** The fields of one of the {@link #ALGORITHMS}, in the order of their names. */
  record Words(@Nullable List<Long> words) {}

  /** A restored {@code Random} that still owes the second Gaussian of a pair. */
  static final class GaussianPending extends Random {
    private static final long serialVersionUID = 1;

    private transient @Nullable Double pending;

    GaussianPending(long seed, double pending) {
      super(seed);
      this.pending = pending;
    }

    @Override
    public synchronized double nextGaussian() {
      Double owed = pending;
      pending = null;
      return owed != null ? owed : super.nextGaussian();
    }

    @Override
    public synchronized void setSeed(long seed) {
      super.setSeed(seed);
      pending = null;
    }
  }

  private Generators() {}

  /**
   * Takes the fields from the end of its serialized form, which is specified. None is ever read
   * back.
   */
  static RandomState save(Random random) {
    var bytes = new ByteArrayOutputStream();
    try (var out = new ObjectOutputStream(bytes)) {
      out.writeObject(random);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // A boolean, a double, a long, and the mark that ends the object.
    ByteBuffer fields = ByteBuffer.wrap(bytes.toByteArray()).position(bytes.size() - 18);
    boolean owes = fields.get() != 0;
    Double gaussian = fields.getDouble();
    long seed = fields.getLong();
    return new RandomState(
        seed,
        owes ? gaussian : random instanceof GaussianPending restored ? restored.pending : null);
  }

  static Random restore(RandomState state) {
    long seed = state.seed() ^ SCRAMBLE;
    return state.gaussian() == null
        ? new Random(seed)
        : new GaussianPending(seed, state.gaussian());
  }

  static boolean isAlgorithm(Class<?> type) {
    return Classes.isJdk(type) && ALGORITHMS.contains(type.getSimpleName());
  }

  static Optional<Class<?>> algorithm(String name) {
    try {
      return ALGORITHMS.contains(name) ? Optional.of(create(name).getClass()) : Optional.empty();
    } catch (IllegalArgumentException notInThisJava) {
      return Optional.empty();
    }
  }

  /** Empty unless it is one of the algorithms, and this Java lets its fields be read. */
  static <T> Optional<JdkValues.Adapter<?, ?>> adapter(Class<T> type) {
    if (!isAlgorithm(type)) {
      return Optional.empty();
    }
    return PrivateNumbers.of(type)
        .map(
            numbers ->
                new JdkValues.Adapter<>(
                    type,
                    Words.class,
                    true,
                    generator -> new Words(numbers.get(generator)),
                    stored -> {
                      T generator = type.cast(create(type.getSimpleName()));
                      // Hotplate 1.0.0 wrote a generator as an empty object.
                      if (stored.words() != null) {
                        numbers.set(generator, stored.words());
                      }
                      return generator;
                    }));
  }

  private static RandomGenerator create(String name) {
    return name.equals("SplittableRandom")
        ? new SplittableRandom(0)
        : RandomGeneratorFactory.of(name).create(0L);
  }
}

package hotplate.kit.save;

import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.problem.ProblemException;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * How a game's state becomes a snapshot and comes back: the format's version, the part that holds
 * the state, and the codec. Keep it in a field of the game's provider, so that it goes when the
 * bundle does. Safe on any thread.
 *
 * @param <S> the class of the state
 */
public final class StateFormat<S> {
  private final int version;
  private final String part;
  private final Class<S> type;
  private final StateCodec codec;
  private final Predicate<S> isValid;

  private StateFormat(
      int version, String part, Class<S> type, StateCodec codec, Predicate<S> isValid) {
    if (version < 1) {
      throw new IllegalArgumentException("a format's version counts from 1, not " + version);
    }
    this.version = version;
    this.part = part;
    this.type = type;
    this.codec = codec;
    this.isValid = isValid;
  }

  /**
   * A format that writes this version, and reads it and all earlier ones.
   *
   * @param part the name of the snapshot's part that holds the state
   */
  public static <S> StateFormat<S> of(int version, String part, Class<S> type) {
    return new StateFormat<>(version, part, type, new StateCodec(), state -> true);
  }

  /** The same format with another codec, such as {@link StateCodec#withoutNulls}. */
  public StateFormat<S> withCodec(StateCodec other) {
    return new StateFormat<>(version, part, type, other, isValid);
  }

  /**
   * The same format, taking a snapshot for damaged unless its state passes this test. Test the
   * numbers that would make a tick throw, such as indexes.
   */
  public StateFormat<S> withCheck(Predicate<S> check) {
    return new StateFormat<>(version, part, type, codec, check);
  }

  /** The codec, for a snapshot's other parts. */
  public StateCodec codec() {
    return codec;
  }

  /** A snapshot of the state alone. */
  public Snapshot snapshot(S state) {
    return builder(state).build();
  }

  /** A snapshot of the state, to which other parts can be added. */
  public Snapshot.Builder builder(S state) {
    return builder(state, version);
  }

  /**
   * The same under an earlier version, for a snapshot that uses nothing added since. An older build
   * of the game can then still be swapped in.
   */
  public Snapshot.Builder builder(S state, int earlier) {
    if (earlier < 1 || earlier > version) {
      throw new IllegalArgumentException(
          "this format has versions 1 to " + version + ", not " + earlier);
    }
    return Snapshot.builder(earlier).state(part, codec.write(state));
  }

  /**
   * The state in a snapshot. To migrate an older one, look at {@link Snapshot#version}.
   *
   * @throws ProblemException if the snapshot is damaged or too new
   */
  public S restore(Snapshot snapshot) {
    S state = read(snapshot, part, type);
    if (!isValid.test(state)) {
      throw new ProblemException("the game's state is damaged", "load an earlier save");
    }
    return state;
  }

  /**
   * Another part that the {@link #codec} wrote.
   *
   * @throws ProblemException if it is missing, damaged or too new
   */
  public <T> T read(Snapshot snapshot, String name, Class<T> partType) {
    snapshot.requireAtMost(version);
    return codec.read(snapshot.part(name), partType);
  }

  /** As {@link #read}, for a part that may be absent, as every local part may. */
  public <T> Optional<T> find(Snapshot snapshot, String name, Class<T> partType) {
    snapshot.requireAtMost(version);
    return snapshot.find(name).map(bytes -> codec.read(bytes, partType));
  }
}

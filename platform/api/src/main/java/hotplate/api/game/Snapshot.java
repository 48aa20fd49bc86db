package hotplate.api.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.problem.ProblemException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A game's state as versioned bytes in named parts. It holds no object of the game's, so it
 * outlives the game's bundle. Immutable, and safe on any thread.
 *
 * <p>Parts added with {@link Builder#state} make the digest. Those set {@link Builder#aside} are
 * kept but not hashed: stored progress, a screen's scroll position. {@link Builder#local} parts are
 * not hashed either, and never leave this machine: file paths belong there.
 */
public final class Snapshot {
  private final int version;
  private final SortedMap<String, byte[]> parts;
  private final Set<String> aside;
  private final Set<String> local;

  private Snapshot(Builder builder) {
    version = builder.version;
    parts = new TreeMap<>(builder.parts);
    aside = Set.copyOf(builder.aside);
    local = Set.copyOf(builder.local);
  }

  /** Starts a snapshot in a version of the game's own format, counted from 1. */
  public static Builder builder(int version) {
    return new Builder(version);
  }

  /** The version of the game's own format, as given to {@link #builder}. */
  public int version() {
    return version;
  }

  /**
   * Refuses a snapshot that a later version of the game wrote.
   *
   * @throws ProblemException if {@link #version} is above {@code newest}
   */
  public void requireAtMost(int newest) {
    if (version > newest) {
      throw new ProblemException(
          "the game's state is in format "
              + version
              + ", and this version reads formats up to "
              + newest,
          "use a newer version of the game");
    }
  }

  /** The names of all parts, sorted. */
  public List<String> names() {
    return List.copyOf(parts.keySet());
  }

  /** Whether a part is left out of the digest. */
  public boolean isAside(String name) {
    return aside.contains(name);
  }

  /**
   * Whether a part belongs to this machine. Such a part is also {@linkplain #isAside aside}.
   *
   * @since 1.1
   */
  public boolean isLocal(String name) {
    return local.contains(name);
  }

  /**
   * This snapshot as a replay or another machine gets it.
   *
   * @since 1.1
   */
  public Snapshot withoutLocal() {
    var builder = new Builder(version);
    builder.parts.putAll(parts);
    builder.parts.keySet().removeAll(local);
    builder.aside.addAll(aside);
    builder.aside.removeAll(local);
    return builder.build();
  }

  /**
   * The size of all parts together, in bytes.
   *
   * @since 1.1
   */
  public long byteCount() {
    return parts.values().stream().mapToLong(bytes -> bytes.length).sum();
  }

  /**
   * Where the hashed parts first differ from another snapshot's, such as {@code world.crew[0].x
   * (1.5 against 2.0)}; empty if the digests are equal. A part that is JSON is compared by field,
   * and any other by byte.
   *
   * @since 1.1
   */
  public Optional<String> firstDifference(Snapshot other) {
    return Differences.first(hashedParts(), other.hashedParts());
  }

  private SortedMap<String, byte[]> hashedParts() {
    var hashed = new TreeMap<>(parts);
    hashed.keySet().removeAll(aside);
    return hashed;
  }

  /** A copy of one part. */
  public Optional<byte[]> find(String name) {
    return Optional.ofNullable(parts.get(name)).map(byte[]::clone);
  }

  /**
   * A copy of a part that must be there.
   *
   * @throws ProblemException if it is not
   */
  public byte[] part(String name) {
    return find(name)
        .orElseThrow(
            () ->
                new ProblemException(
                    "the game's state lacks its part '" + name + "'", "load an earlier save"));
  }

  /** SHA-256 of the hashed parts, in hexadecimal. */
  public String digest() {
    MessageDigest hash;
    try {
      hash = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java has SHA-256", e);
    }
    parts.forEach(
        (name, bytes) -> {
          if (!isAside(name)) {
            hash.update((name + '\0' + bytes.length + '\0').getBytes(UTF_8));
            hash.update(bytes);
          }
        });
    return HexFormat.of().formatHex(hash.digest());
  }

  /** Collects the parts. It keeps the arrays that it is given, which must not change afterwards. */
  public static final class Builder {
    private final int version;
    private final SortedMap<String, byte[]> parts = new TreeMap<>();
    private final Set<String> aside = new HashSet<>();
    private final Set<String> local = new HashSet<>();

    private Builder(int version) {
      this.version = version;
    }

    /**
     * Adds a part that counts toward the digest.
     *
     * @throws IllegalArgumentException if the name is taken
     */
    public Builder state(String name, byte[] bytes) {
      if (parts.putIfAbsent(name, bytes) != null) {
        throw new IllegalArgumentException("the part '" + name + "' was added twice");
      }
      return this;
    }

    /**
     * Adds a part that is kept, but does not count toward the digest.
     *
     * @throws IllegalArgumentException if the name is taken
     */
    public Builder aside(String name, byte[] bytes) {
      aside.add(name);
      return state(name, bytes);
    }

    /**
     * Adds a part that belongs to this machine, such as a file's path. Swaps and saves keep it. A
     * replay and another machine do not get it, so the game must restore without it, and play on to
     * the same digests.
     *
     * <p>That includes following the edits of a loose file in a replay. With no local part, find
     * the file again by giving {@code Content.open} the path in the launch's options. The host then
     * answers from the recording, edits included, and never from the disk; where it has no such
     * file, opening or reading it throws a {@link ProblemException}.
     *
     * @throws IllegalArgumentException if the name is taken
     * @since 1.1
     */
    public Builder local(String name, byte[] bytes) {
      aside(name, bytes);
      local.add(name);
      return this;
    }

    /** The snapshot of the parts added so far. */
    public Snapshot build() {
      return new Snapshot(this);
    }
  }
}

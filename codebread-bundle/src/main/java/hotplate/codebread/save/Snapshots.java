package hotplate.codebread.save;

import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.codebread.content.Source;
import hotplate.codebread.rules.screen.Best;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.ScreenState;
import hotplate.codebread.rules.screen.SeatState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.rules.voyage.Voyage;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.view.world.Animations;
import hotplate.kit.save.StateFormat;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads the parts of a snapshot. One serves all games of a provider.
 *
 * <p>Version 1 had the paths of loose files in the part "voyage". Version 2 has them in a local
 * part, and the seats of an online game. With neither the two are the same, and 1 is written, which
 * every release reads. Version 3 adds the state of a voyage, and is written for voyages alone.
 */
public final class Snapshots {
  private static final String WORLD = "world";
  private static final String AIR = "air";

  /** The shift's origin. Release 1.0.0 gave the part this name before there were voyages. */
  private static final String ORIGIN = "voyage";

  private static final String VOYAGE = "voyage-state";
  private static final String LOOSE_FILES = "loose-files";
  private static final String LOOSE_PATHS = "loose-paths";

  private static final String SEATS = "seats";
  private static final String ANIMATIONS = "animations";
  private static final String OWN_BEST = "own-best";

  private final StateFormat<ScreenState> format =
      StateFormat.of(3, "session", ScreenState.class).withCodec(StateCodec.withoutNulls());

  /** The origin is most of a snapshot's text and rarely changes, so its last encoding is kept. */
  private volatile @Nullable Encoded last;

  private static final class Encoded {
    final ShiftOrigin origin;
    final byte[] bytes;

    Encoded(ShiftOrigin origin, byte[] bytes) {
      this.origin = origin;
      this.bytes = bytes;
    }
  }

  public StateCodec codec() {
    return format.codec();
  }

  /** A snapshot of the shift select, where no shift is being played. */
  public Snapshot.Builder between(ScreenState screens, SeatState seats, List<LooseFile> loose) {
    return builder(screens, seats, loose, null);
  }

  public Snapshot.Builder during(
      ScreenState screens,
      SeatState seats,
      List<LooseFile> loose,
      ShiftOrigin origin,
      ShiftState state,
      @Nullable Voyage voyage) {
    ShiftOrigin shared = origin.withoutPaths();
    Encoded encoded = last;
    if (encoded == null || !encoded.origin.equals(shared)) {
      encoded = new Encoded(shared, codec().write(shared));
      last = encoded;
    }
    return builder(screens, seats, loose, voyage)
        .state(WORLD, codec().write(state.world()))
        .state(AIR, state.air().snapshot())
        .aside(ORIGIN, encoded.bytes);
  }

  public void addAnimations(Snapshot.Builder snapshot, Animations animations) {
    snapshot.aside(ANIMATIONS, codec().write(animations));
  }

  public void addOwnBest(Snapshot.Builder snapshot, Best best) {
    snapshot.local(OWN_BEST, codec().write(best));
  }

  public SeatState seatState(Snapshot snapshot) {
    return SaveValidator.checked(
        format.find(snapshot, SEATS, SeatState.class).orElseGet(SeatState::new));
  }

  public Animations animations(Snapshot snapshot) {
    return format.find(snapshot, ANIMATIONS, Animations.class).orElseGet(Animations::new);
  }

  public Optional<Best> ownBest(Snapshot snapshot) {
    return format.find(snapshot, OWN_BEST, Best.class);
  }

  public ScreenState screenState(Snapshot snapshot) {
    return SaveValidator.checked(format.restore(snapshot));
  }

  public ShiftOrigin shiftOrigin(Snapshot snapshot) {
    byte[] bytes = snapshot.part(ORIGIN);
    Encoded encoded = last;
    if (encoded == null || !Arrays.equals(encoded.bytes, bytes)) {
      encoded = new Encoded(codec().read(bytes, ShiftOrigin.class), bytes);
      last = encoded;
    }
    return encoded.origin;
  }

  public List<LooseFile> looseFiles(Snapshot snapshot) {
    if (snapshot.version() == 1) {
      List<Source> sources =
          snapshot.names().contains(ORIGIN) ? shiftOrigin(snapshot).sources() : List.of();
      return sources.stream()
          .filter(Source::isLoose)
          .map(source -> new LooseFile(source.withoutPath(), source.id()))
          .toList();
    }
    Source[] copies = format.find(snapshot, LOOSE_FILES, Source[].class).orElse(new Source[0]);
    String[] paths =
        snapshot.isLocal(LOOSE_PATHS)
            ? format.read(snapshot, LOOSE_PATHS, String[].class)
            : new String[0];
    return IntStream.range(0, copies.length)
        .mapToObj(i -> new LooseFile(copies[i], i < paths.length ? paths[i] : ""))
        .toList();
  }

  /** The voyage of a snapshot that was taken on a screen, if it has one. */
  public Optional<VoyageState> voyage(Snapshot snapshot, Screen screen) {
    Optional<VoyageState> voyage = format.find(snapshot, VOYAGE, VoyageState.class);
    VoyageValidator.require(
        voyage.isPresent() || (screen != Screen.DOCK && snapshot.version() < 3));
    return voyage.map(state -> VoyageValidator.checked(state, screen));
  }

  public World world(Snapshot snapshot) {
    return SaveValidator.checked(format.read(snapshot, WORLD, World.class));
  }

  public byte[] air(Snapshot snapshot) {
    return snapshot.part(AIR);
  }

  private Snapshot.Builder builder(
      ScreenState screens, SeatState seats, List<LooseFile> loose, @Nullable Voyage voyage) {
    int version = voyage != null ? 3 : loose.isEmpty() && !seats.hasBeenOnline() ? 1 : 2;
    Snapshot.Builder snapshot = format.builder(screens, version);
    if (voyage != null) {
      snapshot.state(VOYAGE, codec().write(voyage.state()));
    }
    // Only a game that has been online has this part, so any other keeps its digests.
    if (seats.hasBeenOnline()) {
      snapshot.state(SEATS, codec().write(seats));
    }
    if (!loose.isEmpty()) {
      snapshot.aside(
          LOOSE_FILES,
          codec().write(loose.stream().map(file -> file.copy().withoutPath()).toList()));
      snapshot.local(LOOSE_PATHS, codec().write(loose.stream().map(LooseFile::path).toList()));
    }
    return snapshot;
  }
}

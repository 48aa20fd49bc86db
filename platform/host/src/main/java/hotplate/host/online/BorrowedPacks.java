package hotplate.host.online;

import hotplate.api.pack.PackInfo;
import hotplate.api.pack.Packs;
import hotplate.api.pack.transfer.PackTransfer;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.AtomicFiles;
import hotplate.host.online.wire.GameSetup;
import hotplate.host.online.wire.MalformedException;
import hotplate.host.run.HostServices;
import hotplate.host.store.FileProblems;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The packs that have come from hosts. They are served for a session, and may then be kept. */
public final class BorrowedPacks {
  /** How many stay in the cache, where a player who has quit can still install them from. */
  private static final int MOST_CACHED = 8;

  private final HostServices services;
  private final Path folder;
  private final Map<String, Borrowed> undecided = new LinkedHashMap<>();
  private final Set<String> served = new HashSet<>();
  private final Set<String> mountedIds = new HashSet<>();

  private record Borrowed(PackInfo info, Path zip) {}

  public BorrowedPacks(HostServices services) {
    this.services = services;
    folder = services.folders().cache().resolve("borrowed");
  }

  /** Whether this machine serves that very pack, or with {@code anyVersion} one from this host. */
  boolean has(GameSetup.Pack pack, boolean anyVersion) {
    if (served.contains(pack.hash()) || (anyVersion && mountedIds.contains(pack.id()))) {
      return true;
    }
    boolean same = transfer().hash(pack.id()).filter(pack.hash()::equals).isPresent();
    if (same) {
      served.add(pack.hash());
      mountedIds.add(pack.id());
    }
    return same;
  }

  /**
   * Serves a pack until {@link #giveBack}.
   *
   * @throws ProblemException if it is no sound pack, or cannot be stored
   */
  void mount(GameSetup.Pack pack, byte[] zip) {
    Path file = folder.resolve(pack.hash().substring(0, 16) + ".zip");
    try {
      AtomicFiles.write(file, zip);
    } catch (IOException e) {
      throw FileProblems.unwritable(file, e);
    }
    PackInfo info = transfer().mount(file);
    served.add(pack.hash());
    MalformedException.require(info.id().equals(pack.id()), "a pack is not the one that it named");
    mountedIds.add(pack.id());
    undecided.put(info.id(), new Borrowed(info, file));
  }

  /** Serves this machine's own packs again. */
  void giveBack() {
    if (!served.isEmpty()) {
      transfer().unmountAll();
    }
    served.clear();
    mountedIds.clear();
    Set<Path> offered = undecided.values().stream().map(Borrowed::zip).collect(Collectors.toSet());
    Stream.ofNullable(folder.toFile().listFiles())
        .flatMap(Stream::of)
        .sorted(Comparator.comparingLong(File::lastModified).reversed())
        .skip(MOST_CACHED)
        .filter(file -> !offered.contains(file.toPath()))
        .forEach(File::delete);
  }

  public List<PackInfo> undecided() {
    return undecided.values().stream().map(Borrowed::info).toList();
  }

  public void decide(String id, boolean kept) {
    Borrowed pack = undecided.get(id);
    if (pack != null && kept) {
      var unused = services.registry().resident(Packs.class).install(pack.zip());
    }
    undecided.remove(id);
  }

  /** The offer to keep them, for a player who has no menu. */
  public List<String> offers() {
    return undecided.values().stream()
        .map(
            pack ->
                "The pack "
                    + pack.info().name()
                    + " came from the host; to keep it, give 'hotplate pack install' the file "
                    + pack.zip())
        .toList();
  }

  private PackTransfer transfer() {
    return services.registry().resident(PackTransfer.class);
  }
}

package hotplate.packs;

import static java.util.Objects.requireNonNull;

import hotplate.api.content.ContentFile;
import hotplate.api.pack.PackInfo;
import hotplate.api.pack.PackInfo.State;
import hotplate.api.problem.Problem;
import hotplate.packs.PackFolder.Scan;
import hotplate.packs.Requirement.Candidate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Version;

/** Decides which packs are in use, and why each of the others is not. Immutable. */
final class Catalog {
  private final BundleInventory running;
  private final Map<String, Pack> chosen = new LinkedHashMap<>();
  private final Map<String, Pack> served;
  private final List<PackInfo> infos = new ArrayList<>();
  private final Map<String, List<ContentFile>> byFolder = new ConcurrentHashMap<>();

  Catalog(BundleInventory running, Scan scan) {
    this(running, scan, Map.of());
  }

  /** With packs from another machine, by id, in place of the user's own and never switched off. */
  Catalog(BundleInventory running, Scan scan, Map<String, Pack> mounted) {
    Set<String> off = new HashSet<>(scan.off());
    off.removeAll(mounted.keySet());
    this.running = running;
    List<PackInfo> refused = new ArrayList<>();
    Stream<Pack> users =
        Stream.concat(
            mounted.values().stream(),
            scan.entries().values().stream()
                .map(FolderEntry::pack)
                .filter(Objects::nonNull)
                .filter(pack -> !mounted.containsKey(pack.id())));
    Comparator<Pack> newestFirst =
        Comparator.comparing(Pack::id)
            .thenComparing(pack -> pack.manifest().version(), Comparator.reverseOrder());
    for (Pack pack :
        Stream.concat(running.packs().stream().sorted(newestFirst), users.sorted(newestFirst))
            .toList()) {
      Pack rival = pack.problems().isEmpty() ? chosen.putIfAbsent(pack.id(), pack) : null;
      List<Problem> problems = rival == null ? pack.problems() : List.of(idTaken(pack, rival));
      if (!problems.isEmpty()) {
        refused.add(info(pack, State.BROKEN, problems));
      }
    }
    served = new LinkedHashMap<>(chosen);
    served.values().removeIf(pack -> !pack.builtIn() && off.contains(pack.id()));
    // Taking one pack out may leave another without what it requires.
    boolean shrunk = true;
    while (shrunk) {
      shrunk = served.values().removeIf(pack -> !unmet(pack).isEmpty());
    }
    for (Pack pack : chosen.values()) {
      if (served.containsKey(pack.id())) {
        infos.add(info(pack, State.ON, pack.flaws()));
      } else if (off.contains(pack.id())) {
        infos.add(info(pack, State.OFF, List.of()));
      } else {
        infos.add(info(pack, State.WAITING, unmet(pack)));
      }
    }
    infos.addAll(refused);
    for (FolderEntry found : scan.entries().values()) {
      if (!found.trouble().isEmpty()) {
        infos.add(
            new PackInfo(
                found.id(),
                found.id(),
                "",
                State.BROKEN,
                found.file().toString(),
                false,
                found.trouble()));
      }
    }
  }

  private Catalog(Catalog base, Pack extra) {
    running = base.running;
    chosen.putAll(base.chosen);
    chosen.put(extra.id(), extra);
    served = new LinkedHashMap<>(base.served);
    served.put(extra.id(), extra);
  }

  /** A catalog in which a pack is installed and in use, whatever it requires. */
  Catalog with(Pack pack) {
    return new Catalog(this, pack);
  }

  /** A catalog in which some packs are not in use. */
  Catalog without(Collection<Pack> packs, Pack kept) {
    Catalog fewer = with(kept);
    fewer.served.values().removeAll(packs);
    return fewer;
  }

  /** One pack of each id, whether or not it is in use. */
  List<Pack> chosen() {
    return List.copyOf(chosen.values());
  }

  /** The version of each running bundle by its name, and of each pack within one by its id. */
  Map<String, Version> running() {
    var versions = new HashMap<>(running.versions());
    running
        .packs()
        .forEach(
            pack -> versions.putIfAbsent(pack.id(), requireNonNull(provider(pack.id())).version()));
    return versions;
  }

  /** The packs in use that require a pack or a bundle, themselves or through others. */
  List<PackInfo> neededBy(String id) {
    return served().stream()
        .filter(pack -> !pack.id().equals(id))
        .filter(
            pack ->
                withRequired(Set.of(pack.id())).stream()
                    .flatMap(each -> each.requires().stream())
                    .anyMatch(
                        need ->
                            need.id().equals(id)
                                || servedAs(need.name())
                                    .filter(other -> other.place().equalsIgnoreCase(id))
                                    .isPresent()))
        .map(this::info)
        .toList();
  }

  private static Problem idTaken(Pack pack, Pack rival) {
    return new Problem(
        pack.place(),
        0,
        "the id \""
            + pack.id()
            + "\" belongs to "
            + (rival.builtIn() ? "a game's own pack" : rival.title() + " in " + rival.place()),
        rival.builtIn()
            ? "choose another id in pack.toml"
            : "delete one of the two, or give it another id");
  }

  /** The entry of a pack that is served, or waits for what it requires. */
  PackInfo info(Pack pack) {
    return info(pack, served.containsKey(pack.id()) ? State.ON : State.WAITING, unmet(pack));
  }

  private static PackInfo info(Pack pack, State state, List<Problem> problems) {
    String trouble = problems.stream().map(Problem::sentence).collect(Collectors.joining("\n"));
    return new PackInfo(
        pack.id(),
        pack.manifest().name(),
        pack.manifest().version().toString(),
        state,
        pack.place(),
        pack.builtIn(),
        trouble);
  }

  /** The problem of a user's pack that has the id of a game's own. */
  Optional<Problem> clash(Pack pack) {
    return pack(pack.id()).filter(Pack::builtIn).map(own -> idTaken(pack, own));
  }

  /** The requirements that are not met, with the line of each but no file. */
  List<Problem> unmet(Pack pack) {
    List<Problem> problems = new ArrayList<>();
    for (Requirement need : pack.manifest().requires()) {
      need.unmet(pack.manifest().name(), provider(need.name()))
          .ifPresent(
              problem ->
                  problems.add(new Problem("", need.line(), problem.cause(), problem.remedy())));
    }
    return problems;
  }

  private @Nullable Candidate provider(String name) {
    Version bundle = running.versions().get(name);
    if (bundle != null) {
      return new Candidate(bundle, true);
    }
    Pack pack = chosen.get(packId(name));
    if (pack == null) {
      return null;
    }
    Version version = pack.manifest().version();
    return new Candidate(
        pack.builtIn()
            ? running.versions().getOrDefault(pack.place().toLowerCase(Locale.ROOT), version)
            : version,
        served.containsKey(pack.id()));
  }

  private static String packId(String requiredName) {
    return requiredName.replaceFirst("^hotplate\\.pack\\.", "");
  }

  /** Those of these packs that are served, and all that they require in turn, sorted by id. */
  List<Pack> withRequired(Set<String> ids) {
    Map<String, Pack> found = new TreeMap<>();
    Deque<Pack> next = new ArrayDeque<>();
    ids.forEach(id -> served(id).ifPresent(next::add));
    while (!next.isEmpty()) {
      Pack pack = next.remove();
      if (found.putIfAbsent(pack.id(), pack) == null) {
        pack.manifest().requires().forEach(need -> servedAs(need.name()).ifPresent(next::add));
      }
    }
    return List.copyOf(found.values());
  }

  /** The pack that a requirement names, or the one in the bundle that it names. */
  private Optional<Pack> servedAs(String requiredName) {
    return running.versions().containsKey(requiredName)
        ? served.values().stream()
            .filter(pack -> pack.builtIn() && pack.place().equalsIgnoreCase(requiredName))
            .findFirst()
        : served(packId(requiredName));
  }

  Optional<Pack> served(String id) {
    return Optional.ofNullable(served.get(id.toLowerCase(Locale.ROOT)));
  }

  List<PackInfo> infos() {
    return List.copyOf(infos);
  }

  List<Pack> served() {
    return List.copyOf(served.values());
  }

  Optional<Pack> pack(String id) {
    return Optional.ofNullable(chosen.get(id));
  }

  List<ContentFile> files(String folder) {
    return byFolder.computeIfAbsent(
        folder.isEmpty() ? "" : folder + "/",
        prefix ->
            served.values().stream()
                .flatMap(pack -> pack.files().stream())
                .filter(file -> file.path().startsWith(prefix))
                .map(ContentFile.class::cast)
                .toList());
  }

  Optional<ContentFile> find(String id) {
    int colon = id.indexOf(':');
    Pack pack = colon < 0 ? null : served.get(id.substring(0, colon).toLowerCase(Locale.ROOT));
    return pack == null
        ? Optional.empty()
        : pack.find(id.substring(colon + 1)).map(ContentFile.class::cast);
  }

  String packName(String id) {
    return pack(id).map(pack -> pack.manifest().name()).orElse(id);
  }
}

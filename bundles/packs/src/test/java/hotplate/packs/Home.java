package hotplate.packs;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.content.ContentChecker;
import hotplate.api.content.ContentFile;
import hotplate.api.host.BundleInfo;
import hotplate.api.host.Bundles;
import hotplate.api.index.PackIndexes.Offer;
import hotplate.api.pack.PackInfo;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.MessageFinder;
import hotplate.packs.command.PackCommand;
import hotplate.packs.index.Fetcher;
import hotplate.packs.index.IndexClient;
import hotplate.testkit.MemorySettings;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.felix.resolver.ResolverImpl;
import org.osgi.framework.Version;
import picocli.CommandLine;

/** A pack loader over a scratch folder, with a hand-fed clock and a made-up framework. */
final class Home implements Bundles {
  static final String LEVEL = "qubi/first.level";

  final Path root;
  final Path folder;
  final PackContent content;
  final InstalledPacks packs;
  final List<Path> offered = new ArrayList<>();
  final List<BundleInfo> trusted = new ArrayList<>();
  private BundleInventory running;
  private long nanos;
  final MemorySettings settings = new MemorySettings();
  Duration patience = Duration.ofMinutes(1);

  Home(Path root) {
    this.root = root;
    folder = root.resolve("packs");
    runQubi("1.0.0");
    content = new PackContent(() -> running);
    packs =
        new InstalledPacks(folder, content, () -> Optional.of(this), Runnable::run, () -> nanos);
  }

  Home loaded() {
    packs.loadInstalled();
    return this;
  }

  void runQubi(String version) {
    var listing = new Listing("hotplate.qubi");
    files("qubi", "1.0.0", "")
        .forEach(
            (path, text) ->
                listing.add(
                    path, path, 0, () -> 0, () -> new ByteArrayInputStream(text.getBytes(UTF_8))));
    running =
        new BundleInventory(
            Map.of("hotplate.qubi", new Version(version)), List.of(new Pack(listing, true)));
  }

  IndexClient client() {
    return new IndexClient(
        packs.installer(),
        new Fetcher(patience),
        () -> new ResolverImpl(new org.apache.felix.resolver.Logger(0), 1),
        Map::of,
        root.resolve("cache"));
  }

  /** Runs {@code hotplate pack}, and returns all that it says. */
  String run(Object... words) {
    return run(List.of(), List.of(), words);
  }

  String run(List<ContentChecker> checkers, List<MessageFinder> finders, Object... words) {
    var out = new StringWriter();
    var command =
        new PackCommand(
            packs,
            new PackCheck(content),
            this,
            () -> checkers,
            () -> finders,
            root.resolve("sdk"));
    new CommandLine(command.withInstalling(client(), settings))
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(out))
        .setExecutionExceptionHandler(
            (failure, line, parsed) -> {
              out.write(
                  failure instanceof ProblemException
                      ? "refused: " + failure.getMessage()
                      : "crashed: " + failure);
              return 1;
            })
        .execute(Stream.of(words).map(Object::toString).toArray(String[]::new));
    return out.toString().strip();
  }

  /** One frame, a second after the last. */
  void poll() {
    nanos += 1_000_000_000;
    packs.poll();
  }

  List<String> levels() {
    return content.files("qubi").stream().map(ContentFile::id).toList();
  }

  PackInfo info(String id) {
    return packs.list().stream().filter(pack -> pack.id().equals(id)).findFirst().orElseThrow();
  }

  static Map<String, String> files(String id, String version, String more) {
    var files = new TreeMap<String, String>();
    files.put(
        "pack.toml",
        "id = \"%s\"\nname = \"%s levels\"\nversion = \"%s\"\n%s".formatted(id, id, version, more));
    files.put(LEVEL, id + " " + version);
    return files;
  }

  static Map<String, String> winter() {
    return files("winter", "1.0.0", "");
  }

  Path dir(String name, Map<String, String> files) throws IOException {
    for (var file : files.entrySet()) {
      Path path = root.resolve(name).resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.writeString(path, file.getValue());
    }
    return root.resolve(name);
  }

  Path zip(String name, Map<String, String> files) throws IOException {
    Path path = root.resolve(name);
    Files.createDirectories(path.getParent());
    try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(path)))) {
      for (var file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
    return path;
  }

  Path codeBundle(String name) throws IOException {
    return zip(
        name,
        Map.of(
            "META-INF/MANIFEST.MF",
            "Manifest-Version: 1.0\nBundle-SymbolicName: a.game\n",
            "a/Game.class",
            "",
            "pack/pack.toml",
            winter().get("pack.toml")));
  }

  @Override
  public List<BundleInfo> list() {
    return trusted;
  }

  @Override
  public void install(Path jar) {
    trusted.add(new BundleInfo("a.game", "1.0.0", "ACTIVE", jar, BundleInfo.Source.USER, ""));
  }

  @Override
  public void offer(Path jar) {
    offered.add(jar);
  }

  @Override
  public List<Offer> offers() {
    return offered.stream().map(jar -> new Offer("a.game", "1.0.0", jar, "")).toList();
  }

  @Override
  public void answer(Offer offer, boolean agreed) {
    throw new AssertionError("only the player answers");
  }

  @Override
  public void remove(String name) {
    trusted.removeIf(bundle -> bundle.name().equals(name));
  }
}

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Times a start of qubi with no packs, and with 200 packs of 50 levels as jars and as folders. From
 * a built checkout: {@code java benchmarks/packs/PackStart.java}.
 */
final class PackStart {
  private static final int PACKS = 200;
  private static final int LEVELS = 50;
  private static final int RUNS = 7;
  private static final Path EXAMPLE = Path.of("bundles/examples/winter-levels");

  private PackStart() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory("hotplate-packs");
    try {
      Path jars = Files.createDirectories(scratch.resolve("jars/packs"));
      for (int pack = 0; pack < PACKS; pack++) {
        write(scratch.resolve("folders/packs/p" + pack), pack);
        try (var zip =
            FileSystems.newFileSystem(jars.resolve(pack + ".jar"), Map.of("create", true))) {
          write(zip.getPath("/"), pack);
        }
      }
      var millis = new LinkedHashMap<String, List<Long>>();
      for (int run = 0; run < RUNS; run++) {
        for (String home : List.of("none", "jars", "folders")) {
          millis.computeIfAbsent(home, key -> new ArrayList<>()).add(start(scratch.resolve(home)));
        }
      }
      long none = median(millis.get("none"));
      millis.forEach(
          (home, runs) ->
              System.out.printf("%-8s %5d ms (%+d)%n", home, median(runs), median(runs) - none));
    } finally {
      try (Stream<Path> files = Files.walk(scratch)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private static void write(Path root, int pack) throws IOException {
    Path levels = Files.createDirectories(root.resolve("qubi"));
    String manifest = Files.readString(EXAMPLE.resolve("pack.toml"));
    Files.writeString(
        root.resolve("pack.toml"), manifest.replace("\"winter\"", "\"p" + pack + "\""));
    String level = Files.readString(EXAMPLE.resolve("qubi/thaw.level"));
    for (int n = 0; n < LEVELS; n++) {
      Files.writeString(levels.resolve(n + ".level"), level);
    }
  }

  private static long start(Path home) throws IOException, InterruptedException {
    var builder =
        new ProcessBuilder(
            "sh", "launcher/target/hotplate/bin/hotplate", "play", "qubi", "--headless");
    builder.environment().put("HOTPLATE_HOME", home.toString());
    long began = System.nanoTime();
    if (builder.redirectOutput(Redirect.DISCARD).redirectError(Redirect.INHERIT).start().waitFor()
        != 0) {
      throw new IOException("Hotplate failed in " + home);
    }
    return (System.nanoTime() - began) / 1_000_000;
  }

  private static long median(List<Long> runs) {
    return runs.stream().sorted().toList().get(runs.size() / 2);
  }
}

package hotplate.packs;

import com.fasterxml.jackson.databind.ObjectMapper;
import hotplate.api.storage.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;

/** The index that each installed id came from, as the file {@code pack-origins.json} has it. */
record Origins(int format, SortedMap<String, String> indexes) {
  private static final int FORMAT = 1;

  static Origins read(Path file) {
    if (!Files.exists(file)) {
      return new Origins(FORMAT, new TreeMap<>());
    }
    try {
      Origins read = new ObjectMapper().readValue(file.toFile(), Origins.class);
      if (read.format() != FORMAT) {
        throw FileProblems.of(file, "a newer Hotplate wrote this", "update Hotplate");
      }
      return new Origins(FORMAT, new TreeMap<>(read.indexes()));
    } catch (IOException | NullPointerException e) {
      throw FileProblems.of(
          file,
          "this list of where your packs came from cannot be read",
          "delete it, and install those packs from their indexes again");
    }
  }

  void write(Path file) throws IOException {
    AtomicFiles.write(
        file, new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsBytes(this));
  }
}

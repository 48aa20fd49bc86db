package hotplate.builder;

import hotplate.shaders.ShaderCompiler;
import hotplate.shaders.ShaderException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compiles the shaders that changed, or all of them when an include has. */
final class ShaderStep implements Closeable {
  private static final String FOLDER = "shaders/";

  private final Path scratch;
  private @Nullable ShaderCompiler compiler;

  ShaderStep(Path scratch) {
    this.scratch = scratch;
  }

  /** Brings the compiled shaders among a bundle's entries up to date. */
  void compile(Path root, List<Path> changed, Map<String, byte[]> entries)
      throws IOException, BuildFailure {
    if (changed.isEmpty()) {
      return;
    }
    if (compiler == null) {
      compiler = new ShaderCompiler();
    }
    try {
      boolean all = false;
      for (Path file : changed) {
        String compiled = FOLDER + Jars.entryName(root, file) + ".spv";
        if (!Files.exists(file)) {
          entries.remove(compiled);
        } else if (entries.containsKey(compiled)) {
          entries.put(compiled, compiler.compile(file));
        } else {
          all = true;
        }
      }
      if (all) {
        Path output = Files.createTempDirectory(scratch, "shaders");
        compiler.compileFolder(root, output);
        Jars.readFolder(output).forEach((name, bytes) -> entries.put(FOLDER + name, bytes));
      }
    } catch (ShaderException e) {
      throw new BuildFailure(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void close() {
    if (compiler != null) {
      compiler.close();
    }
  }
}

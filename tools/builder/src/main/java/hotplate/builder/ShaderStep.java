package hotplate.builder;

import hotplate.shaders.ShaderCompiler;
import hotplate.shaders.ShaderException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compiles the shaders that changed, or all of them when an include has. */
final class ShaderStep implements Closeable {
  private @Nullable ShaderCompiler compiler;

  void compile(Path root, List<Path> changed, Path output) throws IOException, BuildFailure {
    if (changed.isEmpty()) {
      return;
    }
    if (compiler == null) {
      compiler = new ShaderCompiler();
    }
    try {
      for (Path file : changed) {
        Path compiled = output.resolve(root.relativize(file) + ".spv");
        if (!Files.exists(file)) {
          Files.deleteIfExists(compiled);
        } else if (Files.exists(compiled)) {
          Files.write(compiled, compiler.compile(file));
        } else {
          compiler.compileFolder(root, output);
        }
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

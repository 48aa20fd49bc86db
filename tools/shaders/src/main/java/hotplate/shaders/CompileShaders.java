package hotplate.shaders;

import java.io.IOException;
import java.nio.file.Path;

/** The build's entry point: {@code CompileShaders SOURCE_FOLDER OUTPUT_FOLDER}. */
public final class CompileShaders {
  private CompileShaders() {}

  public static void main(String[] args) throws IOException {
    try (var compiler = new ShaderCompiler()) {
      compiler.compileFolder(Path.of(args[0]), Path.of(args[1]));
    } catch (ShaderException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }
}

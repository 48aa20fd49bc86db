package hotplate.shaders;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.lwjgl.util.shaderc.Shaderc;
import org.lwjgl.util.shaderc.ShadercIncludeResolve;
import org.lwjgl.util.shaderc.ShadercIncludeResult;
import org.lwjgl.util.shaderc.ShadercIncludeResultRelease;

/**
 * Compiles {@code .vert}, {@code .frag} and {@code .comp} files for Vulkan 1.2. An {@code #include
 * "NAME"} is read relative to the file that names it, and an {@code #include <NAME>} is one of the
 * platform's own, such as {@code hotplate/material.glsl}.
 */
public final class ShaderCompiler implements AutoCloseable {
  private static final Map<String, Integer> STAGES =
      Map.of(
          "vert", Shaderc.shaderc_vertex_shader,
          "frag", Shaderc.shaderc_fragment_shader,
          "comp", Shaderc.shaderc_compute_shader);

  private final long compiler = Shaderc.shaderc_compiler_initialize();
  private final long options = Shaderc.shaderc_compile_options_initialize();
  private final ShadercIncludeResolve resolve =
      ShadercIncludeResolve.create(
          (user, name, type, includer, depth) ->
              type == Shaderc.shaderc_include_type_standard
                  ? includeOwn(memUTF8(name))
                  : include(Path.of(memUTF8(includer)).resolveSibling(memUTF8(name))));
  private final ShadercIncludeResultRelease release =
      ShadercIncludeResultRelease.create((user, result) -> release(result));

  public ShaderCompiler() {
    Shaderc.shaderc_compile_options_set_target_env(
        options, Shaderc.shaderc_target_env_vulkan, Shaderc.shaderc_env_version_vulkan_1_2);
    Shaderc.shaderc_compile_options_set_optimization_level(
        options, Shaderc.shaderc_optimization_level_performance);
    Shaderc.shaderc_compile_options_set_include_callbacks(options, resolve, release, NULL);
  }

  /** Compiles every shader below {@code sources} to the same name plus {@code .spv}. */
  public void compileFolder(Path sources, Path output) throws IOException, ShaderException {
    List<Path> shaders;
    try (Stream<Path> files = Files.walk(sources)) {
      shaders = files.filter(file -> STAGES.containsKey(extension(file))).sorted().toList();
    }
    for (Path shader : shaders) {
      Path target = output.resolve(sources.relativize(shader) + ".spv");
      Files.createDirectories(target.getParent());
      Files.write(target, compile(shader));
    }
  }

  /** Returns the SPIR-V of one shader, whose stage is told by its extension. */
  public byte[] compile(Path shader) throws IOException, ShaderException {
    Integer stage = STAGES.get(extension(shader));
    if (stage == null) {
      throw new IllegalArgumentException(shader + " must end in one of " + STAGES.keySet());
    }
    ByteBuffer source = memUTF8(Files.readString(shader), false);
    ByteBuffer name = memUTF8(shader.toString());
    ByteBuffer entry = memUTF8("main");
    long result = Shaderc.shaderc_compile_into_spv(compiler, source, stage, name, entry, options);
    try {
      if (Shaderc.shaderc_result_get_compilation_status(result)
          != Shaderc.shaderc_compilation_status_success) {
        throw new ShaderException(
            String.valueOf(Shaderc.shaderc_result_get_error_message(result)).strip());
      }
      ByteBuffer spirv = Objects.requireNonNull(Shaderc.shaderc_result_get_bytes(result));
      byte[] bytes = new byte[spirv.remaining()];
      spirv.get(bytes);
      return bytes;
    } finally {
      Shaderc.shaderc_result_release(result);
      memFree(source);
      memFree(name);
      memFree(entry);
    }
  }

  private static String extension(Path file) {
    String name = file.toString();
    return name.substring(name.lastIndexOf('.') + 1);
  }

  private static long include(Path file) {
    String name = file.normalize().toString();
    try {
      return found(name, Files.readString(file));
    } catch (IOException e) {
      return missing(name);
    }
  }

  private static long includeOwn(String name) {
    try (InputStream in = ShaderCompiler.class.getResourceAsStream("/" + name)) {
      return in == null
          ? missing(name)
          : found(name, new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      return missing(name);
    }
  }

  /** shaderc takes an empty name as a failure, with the reason as the content. */
  private static long missing(String name) {
    return found("", "cannot read " + name);
  }

  private static long found(String name, String content) {
    return ShadercIncludeResult.calloc()
        .source_name(memUTF8(name, false))
        .content(memUTF8(content, false))
        .address();
  }

  private static void release(long address) {
    ShadercIncludeResult result = ShadercIncludeResult.create(address);
    memFree(result.source_name());
    memFree(result.content());
    result.free();
  }

  @Override
  public void close() {
    Shaderc.shaderc_compile_options_release(options);
    Shaderc.shaderc_compiler_release(compiler);
    resolve.free();
    release.free();
  }
}

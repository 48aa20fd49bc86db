package hotplate.api.scene;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * A game's own fragment shader. Its source, {@code src/main/shaders/NAME.frag}, begins with {@code
 * #version 450} and {@code #include <hotplate/material.glsl>}, and defines {@code void
 * material(inout Surface surface)}. The build compiles it.
 */
public final class MaterialShader {
  private static final int SPIRV_MAGIC = 0x07230203;
  private static final int SPIRV_HEADER_BYTES = 20;

  private final String name;
  private final byte[] spirv;
  private final int hash;

  private MaterialShader(String name, byte[] spirv) {
    if (spirv.length < SPIRV_HEADER_BYTES
        || spirv.length % Integer.BYTES != 0
        || ByteBuffer.wrap(spirv).order(ByteOrder.LITTLE_ENDIAN).getInt() != SPIRV_MAGIC) {
      throw new IllegalArgumentException("the shader " + name + " is not SPIR-V");
    }
    this.name = name;
    this.spirv = spirv;
    this.hash = Arrays.hashCode(spirv);
  }

  /**
   * Copies code that was compiled some other way.
   *
   * @throws IllegalArgumentException if it is not SPIR-V
   */
  public static MaterialShader of(String name, byte[] spirv) {
    return new MaterialShader(name, spirv.clone());
  }

  /**
   * Reads a compiled shader from the jar of {@code owner}, and keeps no reference to that class.
   *
   * @param name the source's name, such as {@code ice.frag}
   * @throws IllegalArgumentException if the jar has no such shader
   */
  public static MaterialShader load(Class<?> owner, String name) {
    try (InputStream in = owner.getResourceAsStream("/shaders/" + name + ".spv")) {
      if (in == null) {
        throw new IllegalArgumentException(
            "the jar of " + owner.getName() + " has no shaders/" + name + ".spv");
      }
      return new MaterialShader(name, in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A copy of the compiled code. */
  public byte[] spirv() {
    return spirv.clone();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof MaterialShader shader && Arrays.equals(spirv, shader.spirv);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return name;
  }
}

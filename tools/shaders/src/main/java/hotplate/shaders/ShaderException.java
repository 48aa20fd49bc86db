package hotplate.shaders;

/** A shader that does not compile. Each line of the message starts with {@code FILE:LINE:}. */
public final class ShaderException extends Exception {
  private static final long serialVersionUID = 1L;

  ShaderException(String message) {
    super(message);
  }
}

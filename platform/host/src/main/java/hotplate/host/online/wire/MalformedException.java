package hotplate.host.online.wire;

/** A peer has sent something that no Hotplate would. */
public final class MalformedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public MalformedException(String what) {
    super(what);
  }

  MalformedException(Exception cause) {
    super("a message cannot be read", cause);
  }

  public static void require(boolean sound, String otherwise) {
    if (!sound) {
      throw new MalformedException(otherwise);
    }
  }
}

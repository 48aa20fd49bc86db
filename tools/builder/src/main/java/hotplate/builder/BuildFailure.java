package hotplate.builder;

/**
 * Sources that do not build. The message is for their author, with {@code FILE:LINE:} where known.
 */
public final class BuildFailure extends Exception {
  private static final long serialVersionUID = 1L;

  BuildFailure(String message) {
    super(message);
  }
}

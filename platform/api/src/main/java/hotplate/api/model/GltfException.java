package hotplate.api.model;

/**
 * Something wrong with a glTF file. The reader turns it into a note or a {@link
 * hotplate.api.problem.ProblemException}.
 */
final class GltfException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The JSON pointer of the value to blame, or empty. */
  final String pointer;

  final String reason;
  final String remedy;

  GltfException(String pointer, String reason, String remedy) {
    super(reason, null, false, false);
    this.pointer = pointer;
    this.reason = reason;
    this.remedy = remedy;
  }
}

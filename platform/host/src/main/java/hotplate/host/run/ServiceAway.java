package hotplate.host.run;

/** Something that the game needs is not registered just now. The game waits for it. */
final class ServiceAway extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String cause;

  ServiceAway(String sentence) {
    super(sentence);
    cause = sentence;
  }

  ServiceAway(String heading, String cause) {
    super(heading + ": " + cause);
    this.cause = cause;
  }

  /** The cause as a clause, for a swap that is rolled back so that the game need not wait. */
  String reason() {
    return cause.replaceFirst("\\.$", "");
  }
}

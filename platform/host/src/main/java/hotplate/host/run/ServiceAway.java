package hotplate.host.run;

/** Something that the game needs is not registered just now. The game waits for it. */
final class ServiceAway extends RuntimeException {
  private static final long serialVersionUID = 1L;

  ServiceAway(String sentence) {
    super(sentence);
  }
}

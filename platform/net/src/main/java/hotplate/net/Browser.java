package hotplate.net;

import java.util.List;

/** Looks for games on the local network. Any thread may call it, and no method blocks. */
public interface Browser extends AutoCloseable {
  /** The most games that are listed. */
  int MAX_GAMES = 32;

  /** The games that are announced now, in the order in which they were found. */
  List<Found> games();

  @Override
  void close();
}

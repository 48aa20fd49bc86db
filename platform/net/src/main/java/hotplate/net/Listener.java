package hotplate.net;

import hotplate.api.problem.Problem;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** An open port that guests dial. Any thread may call it, and only {@link #close} blocks. */
public interface Listener extends AutoCloseable {
  /**
   * Takes the next new connection. Anyone who reaches the port can make one: whether to admit the
   * peer is for the caller to decide.
   */
  Optional<Connection> accept();

  /**
   * Where guests may reach this port: from 1 to {@link Invite#MAX_ADDRESSES} addresses. The list
   * may grow until {@link #reachability} is done.
   */
  List<InetSocketAddress> addresses();

  /** The SHA-256 hash of this listener's public key, which is made afresh for each listener. */
  byte[] keyHash();

  /**
   * Done, never exceptionally and on any thread, once {@link #addresses} is final. A problem says
   * why guests may be unable to come from as far as was asked; the listener still works.
   */
  CompletableFuture<Optional<Problem>> reachability();

  /**
   * Sets what the local network is told. Nothing is announced before the first call, or with {@link
   * Reach.Only}. Repeating an announcement costs nothing.
   */
  void describe(Announcement announcement);

  /**
   * Closes every connection and the port, and withdraws the announcement and the router's port
   * mapping. Waits for that, and for queued messages to be delivered, for at most 3 seconds.
   */
  @Override
  void close();
}

package hotplate.net.quic;

import hotplate.net.reach.Background;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.quic.Quic;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;

/** The daemon thread that serves every socket. Any thread may call it. */
final class NetworkThread {
  /** The longest that closing a listener, or the whole network, may block. */
  static final Duration CLOSE_WAIT = Duration.ofSeconds(3);

  private static final int SOCKET_BUFFER_BYTES = 1 << 20;

  private final EventLoop loop;
  private final Set<Tracked> open = ConcurrentHashMap.newKeySet();

  private record Tracked(CompletableFuture<?> done, Runnable closer) {}

  NetworkThread() {
    Quic.ensureAvailability();
    var threads = new DefaultThreadFactory("hotplate-net", true);
    loop = new MultiThreadIoEventLoopGroup(1, threads, NioIoHandler.newFactory()).next();
  }

  /** Describes a UDP socket on this thread, to be bound or connected. */
  Bootstrap socket(ChannelHandler handler) {
    return new Bootstrap()
        .group(loop)
        .channel(NioDatagramChannel.class)
        .option(ChannelOption.SO_RCVBUF, SOCKET_BUFFER_BYTES)
        .handler(handler);
  }

  /** Runs a task later, or never if the network has closed. */
  void execute(Runnable task) {
    try {
      loop.execute(task);
    } catch (RejectedExecutionException e) {
      // Every socket has closed with the thread, so the task has nothing to act on.
    }
  }

  Future<?> schedule(Duration delay, Runnable task) {
    return loop.schedule(task, delay.toNanos(), TimeUnit.NANOSECONDS);
  }

  /** Has {@link #close} run {@code closer} and wait for {@code done}, unless that comes first. */
  void track(CompletableFuture<?> done, Runnable closer) {
    var tracked = new Tracked(done, closer);
    open.add(tracked);
    var unused = done.whenComplete((value, failure) -> open.remove(tracked));
  }

  void close() {
    open.forEach(each -> each.closer().run());
    Background.await(
        CompletableFuture.allOf(
            open.stream().map(Tracked::done).toArray(CompletableFuture<?>[]::new)),
        CLOSE_WAIT);
    loop.parent().shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly(1000);
  }
}

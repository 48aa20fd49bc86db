package hotplate.net.reach;

import hotplate.net.Announcement;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import javax.jmdns.JmDNS;
import javax.jmdns.ServiceInfo;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Announces one game on the local networks. Any thread may call it, and no method blocks. */
final class MdnsAnnouncer {
  /** JmDNS sends its first goodbye within this time, and then repeats it for seconds. */
  private static final int GOODBYE_MILLIS = 300;

  private final ExecutorService worker = Background.worker("hotplate-announce");
  private final int port;
  private final byte[] keyHash;

  /** For the worker alone. */
  private final Map<JmDNS, ServiceInfo> records = new HashMap<>();

  private @Nullable Announcement latest;

  MdnsAnnouncer(int port, byte[] keyHash) {
    this.port = port;
    this.keyHash = keyHash.clone();
  }

  synchronized void announce(Announcement announcement) {
    if (!worker.isShutdown() && !announcement.equals(latest)) {
      worker.execute(latest == null ? () -> register(announcement) : () -> update(announcement));
      latest = announcement;
    }
  }

  private void register(Announcement announcement) {
    for (JmDNS responder : Mdns.open().values()) {
      ServiceInfo record = GameRecord.write(announcement, port, keyHash);
      records.put(responder, record);
      try {
        responder.registerService(record);
      } catch (IOException e) {
        LoggerFactory.getLogger(MdnsAnnouncer.class).info("The game was not announced", e);
      }
    }
  }

  private void update(Announcement announcement) {
    records.values().forEach(each -> each.setText(GameRecord.properties(announcement, keyHash)));
  }

  /** Call it once. The result is done when the network has been told. */
  synchronized CompletableFuture<Void> withdraw() {
    var told = new CompletableFuture<Void>();
    worker.execute(
        () -> {
          records.keySet().forEach(Mdns::closeLater);
          told.completeAsync(
              () -> null,
              CompletableFuture.delayedExecutor(
                  records.isEmpty() ? 0 : GOODBYE_MILLIS, TimeUnit.MILLISECONDS));
        });
    worker.shutdown();
    return told;
  }
}

package hotplate.host.online;

import hotplate.host.online.wire.MalformedException;
import hotplate.host.online.wire.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The end of a hosted session, in which players are sent what they lack to reach its last tick. */
final class WindDown {
  private static final long LIMIT_NANOS = 5_000_000_000L;

  private final List<RemoteGuest> finishing = new ArrayList<>();
  private long startNanos;

  void start(List<RemoteGuest> guests, long now) {
    guests.stream()
        .filter(guest -> guest.stage == RemoteGuest.Stage.PLAYING)
        .forEach(finishing::add);
    startNanos = now;
  }

  /** Serves those who are left, and says whether to go on. */
  boolean poll(long now) {
    finishing.removeIf(guest -> !serve(guest, now));
    return !finishing.isEmpty() && now - startNanos < LIMIT_NANOS;
  }

  void stop() {
    finishing.clear();
  }

  /** Answers only a guest's requests for blobs; false once it has gone. */
  private static boolean serve(RemoteGuest guest, long now) {
    try {
      for (Optional<Message> next = guest.poll(now); next.isPresent(); next = guest.poll(now)) {
        if (next.get() instanceof Message.Want want) {
          guest.uploads.add(want.hashes());
        } else if (next.get() instanceof Message.End) {
          return false;
        }
      }
      guest.uploads.flush();
      return guest.link.connection().closed().isEmpty();
    } catch (MalformedException nonsense) {
      return false;
    }
  }
}

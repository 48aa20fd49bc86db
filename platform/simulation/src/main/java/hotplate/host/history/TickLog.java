package hotplate.host.history;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.StateCodec;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.simulation.TickRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A record for each of a range of ticks. Pages that have not been used lately are compressed on
 * another thread, since an hour of records as objects would take some hundred megabytes.
 */
final class TickLog {
  private static final int PAGE_TICKS = 256;

  /** A little over a minute, so that ordinary play compresses nothing. */
  private static final int OPEN_PAGES = 20;

  /** By the page's number, the least lately used first. */
  private final Map<Long, List<TickRecord>> open = new LinkedHashMap<>(OPEN_PAGES, 1, true);

  /** An open page is here too for as long as it has not changed. */
  private final Map<Long, CompletableFuture<Packed>> packed = new HashMap<>();

  private final long origin;
  private final Packer packer = new Packer();
  private long first;
  private long end;

  @SuppressWarnings("ArrayRecordComponent") // Pages are never compared.
  private record Packed(byte[] rows, List<PinnedContent> reloads) {}

  TickLog(long firstTick) {
    origin = firstTick;
    first = firstTick;
    end = firstTick;
  }

  /** The tick after the last that has a record. */
  long endTick() {
    return end;
  }

  TickRecord get(long tick) {
    return page(tick).get(slot(tick));
  }

  /** Replaces a record, or at {@link #endTick} adds one. */
  void put(long tick, TickRecord record) {
    List<TickRecord> page = page(tick);
    packed.remove(number(tick));
    if (slot(tick) < page.size()) {
      page.set(slot(tick), record);
    } else {
      page.add(record);
    }
    end = Math.max(end, tick + 1);
  }

  void dropFrom(long tick) {
    dropPages(number(tick) + 1, number(end) + 1);
    end = tick;
  }

  void dropBefore(long tick) {
    dropPages(number(first), number(tick));
    first = tick;
  }

  private void dropPages(long from, long to) {
    for (long number = from; number < to; number++) {
      open.remove(number);
      packed.remove(number);
    }
  }

  private long number(long tick) {
    return (tick - origin) / PAGE_TICKS;
  }

  private int slot(long tick) {
    return (int) ((tick - origin) % PAGE_TICKS);
  }

  private List<TickRecord> page(long tick) {
    List<TickRecord> page = open.get(number(tick));
    if (page == null) {
      CompletableFuture<Packed> stored = packed.get(number(tick));
      page = stored == null ? new ArrayList<>() : packer.unpack(stored.join());
      open.put(number(tick), page);
      if (open.size() > OPEN_PAGES) {
        Long eldest = open.keySet().iterator().next();
        List<TickRecord> records = requireNonNull(open.remove(eldest));
        packed.computeIfAbsent(
            eldest, unused -> CompletableFuture.supplyAsync(() -> packer.pack(records)));
      }
    }
    return page;
  }

  private static final class Packer {
    private @Nullable StateCodec codec;

    synchronized Packed pack(List<TickRecord> records) {
      var reloads = new ArrayList<PinnedContent>();
      return new Packed(
          Deflate.pack(
              TickRows.write(
                  records,
                  codec(),
                  content -> {
                    reloads.add(content);
                    return reloads.size() - 1;
                  })),
          reloads);
    }

    synchronized List<TickRecord> unpack(Packed page) {
      return TickRows.read(Deflate.unpack(page.rows()), codec(), page.reloads(), PAGE_TICKS);
    }

    private StateCodec codec() {
      if (codec == null) {
        codec = new StateCodec();
      }
      return codec;
    }
  }
}

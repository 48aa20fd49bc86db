package hotplate.scheduler;

import java.util.ArrayList;
import java.util.List;

/**
 * A binary heap of entries by their next event. Each entry knows its index, so cancelling one costs
 * a logarithm where {@link java.util.PriorityQueue} would search.
 */
final class EventQueue {
  private final List<Entry> heap = new ArrayList<>();

  boolean hasDueBy(long tick) {
    return !heap.isEmpty() && first().dueTick <= tick;
  }

  Entry first() {
    return heap.get(0);
  }

  void add(Entry entry) {
    heap.add(entry);
    siftUp(entry, heap.size() - 1);
  }

  void remove(Entry entry) {
    Entry last = heap.remove(heap.size() - 1);
    if (entry.queueIndex < heap.size()) {
      siftDown(last, entry.queueIndex);
      siftUp(last, last.queueIndex);
    }
  }

  void postpone(Entry entry, long dueTick) {
    entry.dueTick = dueTick;
    siftDown(entry, entry.queueIndex);
  }

  private void siftUp(Entry entry, int from) {
    int index = from;
    while (index > 0 && before(entry, heap.get((index - 1) / 2))) {
      put(heap.get((index - 1) / 2), index);
      index = (index - 1) / 2;
    }
    put(entry, index);
  }

  private void siftDown(Entry entry, int from) {
    int index = from;
    for (int child = 2 * index + 1; child < heap.size(); child = 2 * index + 1) {
      if (child + 1 < heap.size() && before(heap.get(child + 1), heap.get(child))) {
        child++;
      }
      if (!before(heap.get(child), entry)) {
        break;
      }
      put(heap.get(child), index);
      index = child;
    }
    put(entry, index);
  }

  private void put(Entry entry, int index) {
    heap.set(index, entry);
    entry.queueIndex = index;
  }

  private static boolean before(Entry a, Entry b) {
    if (a.dueTick != b.dueTick) {
      return a.dueTick < b.dueTick;
    }
    return a.rank() != b.rank() ? a.rank() < b.rank() : a.sequence < b.sequence;
  }
}

package hotplate.render.vulkan;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** A list that is refilled each frame from the objects that it had before. */
public final class RecycledList<T> {
  private final Supplier<T> make;
  private final List<T> items = new ArrayList<>();
  private int size;

  public RecycledList(Supplier<T> make) {
    this.make = make;
  }

  /** Appends an object that may still hold an earlier frame's values. */
  public T add() {
    if (size == items.size()) {
      items.add(make.get());
    }
    return items.get(size++);
  }

  public T get(int index) {
    return items.get(Objects.checkIndex(index, size));
  }

  public int size() {
    return size;
  }

  public void removeLast() {
    size--;
  }

  public void clear() {
    size = 0;
  }
}

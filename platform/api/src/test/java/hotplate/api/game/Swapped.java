package hotplate.api.game;

import java.util.ArrayList;
import java.util.List;

/** State that needs only the JDK, for a test to load in a class loader of its own. */
public final class Swapped {
  final List<Part> parts = new ArrayList<>(List.of(new Part(1)));
  final Object same = parts.get(0);

  static final class Part {
    int number;

    Part(int number) {
      this.number = number;
    }
  }
}

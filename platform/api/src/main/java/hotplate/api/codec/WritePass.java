package hotplate.api.codec;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.SerializerProvider;
import hotplate.api.codec.Warnings.Loss;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one walk over the state remembers: the objects that it has met, and those it is inside. */
final class WritePass {
  /** Marks an envelope among the generator's contexts, so that paths can leave it out. */
  static final Object ENVELOPE = new Object();

  final TypeNames names;
  final boolean refusesNulls;

  private final Object root;
  private final Warnings warnings;
  private final Supplier<? extends DeserializationContext> readers;
  private final Set<Object> constants;
  private final Set<Object> met = Constants.identitySet();
  private final Set<Object> metTwice = Constants.identitySet();
  private final IdentityHashMap<Object, Integer> ids = new IdentityHashMap<>();
  private Set<Object> toNumber = Set.of();

  /** The objects being written, outermost first; null for one that a reference can stand for. */
  private final List<@Nullable Object> inside = new ArrayList<>();

  WritePass(
      Object root,
      TypeNames names,
      Warnings warnings,
      boolean refusesNulls,
      Supplier<? extends DeserializationContext> readers,
      Set<Object> constants) {
    this.root = root;
    this.names = names;
    this.warnings = warnings;
    this.refusesNulls = refusesNulls;
    this.readers = readers;
    this.constants = constants;
  }

  static WritePass of(SerializerProvider provider) {
    return (WritePass) provider.getAttribute(WritePass.class);
  }

  /** Makes this the second pass, which gives ids to the objects that the first met twice. */
  WritePass numbering(Set<Object> shared) {
    toNumber = shared;
    return this;
  }

  Set<Object> metTwice() {
    return metTwice;
  }

  Set<Class<?>> classesMet() {
    var classes = new HashSet<Class<?>>(Set.of(root.getClass()));
    met.forEach(object -> classes.add(object.getClass()));
    return classes;
  }

  boolean isConstant(Object value) {
    return !constants.isEmpty() && constants.contains(value);
  }

  /** Notes an object, and says whether it has been written already. */
  boolean meetAgain(Object value) {
    if (met.add(value)) {
      return false;
    }
    metTwice.add(value);
    return true;
  }

  /** Counted from 1 in the order of writing; 0 for an object that needs none. */
  int idOf(Object value) {
    return !toNumber.isEmpty() && toNumber.contains(value)
        ? ids.computeIfAbsent(value, key -> ids.size() + 1)
        : 0;
  }

  /** Whether an object contains itself with nothing between that a reference could stand for. */
  boolean isEndless(Object value) {
    for (int i = inside.size() - 1; i >= 0 && inside.get(i) != null; i--) {
      if (inside.get(i) == value) {
        return true;
      }
    }
    return false;
  }

  void enter(Object value, boolean referable) {
    inside.add(referable ? null : value);
  }

  void leave() {
    inside.remove(inside.size() - 1);
  }

  /** A context in which to try whether something reads back. */
  DeserializationContext reader() {
    return readers.get();
  }

  /** Names the value that is about to be written. */
  void warn(String field, JsonGenerator out, Loss loss) {
    warnings.warn(field, () -> path(out.getOutputContext()), loss);
  }

  private String path(JsonStreamContext innermost) {
    var steps = new ArrayDeque<String>();
    for (JsonStreamContext place = innermost; !place.inRoot(); place = place.getParent()) {
      if (place.inArray()) {
        // The innermost array has not yet counted the value.
        steps.push("[" + (place.getEntryCount() - (place == innermost ? 0 : 1)) + "]");
      } else if (place.getCurrentValue() != ENVELOPE) {
        steps.push("." + place.getCurrentName());
      }
    }
    return root.getClass().getSimpleName() + String.join("", steps);
  }
}

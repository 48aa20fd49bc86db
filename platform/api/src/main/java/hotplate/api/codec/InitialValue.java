package hotplate.api.codec;

import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.introspect.AnnotatedField;
import org.jspecify.annotations.Nullable;

/**
 * What a slot's field holds once its class's empty constructor has run. A restore takes from it
 * what need not or cannot be written: the kind of a container, a comparator, a lambda.
 */
final class InitialValue {
  private final Classes classes;
  private final @Nullable AnnotatedField field;

  InitialValue(Classes classes, @Nullable BeanProperty property) {
    this.classes = classes;
    field =
        property != null
                && property.getMember() instanceof AnnotatedField member
                && member.getAnnotated().trySetAccessible()
            ? member
            : null;
  }

  /** In a new object of the owner's class; null if it has no empty constructor. */
  @Nullable Object inFresh(@Nullable Object owner) {
    if (field == null) {
      return null;
    }
    Class<?> declaring = field.getDeclaringClass();
    return classes
        .fresh(owner != null && declaring.isInstance(owner) ? owner.getClass() : declaring)
        .map(field::getValue)
        .orElse(null);
  }

  /** In the object that is being read, which a lambda may have captured. */
  @Nullable Object in(@Nullable Object owner) {
    return field != null && field.getDeclaringClass().isInstance(owner)
        ? field.getValue(owner)
        : inFresh(owner);
  }
}

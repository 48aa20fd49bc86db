package hotplate.api.codec;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.deser.ValueInstantiator;
import com.fasterxml.jackson.databind.deser.ValueInstantiators;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes the objects that Jackson cannot: of inner classes, and of classes with no empty
 * constructor.
 */
final class Instantiators implements ValueInstantiators {
  private Instantiators() {}

  static SimpleModule module() {
    return new SimpleModule("instantiators") {
      private static final long serialVersionUID = 1;

      @Override
      public void setupModule(SetupContext context) {
        context.addValueInstantiators(new Instantiators());
      }
    };
  }

  @Override
  public ValueInstantiator findValueInstantiator(
      DeserializationConfig config, BeanDescription bean, ValueInstantiator usual) {
    Class<?> type = bean.getBeanClass();
    boolean served =
        usual.canCreateUsingDefault()
            || usual.canCreateFromObjectWith()
            || usual.canCreateUsingDelegate()
            || usual.canCreateUsingArrayDelegate();
    return served
            || type.isRecord()
            || type.isEnum()
            || Modifier.isAbstract(type.getModifiers())
            || Classes.isJdk(type)
            || Containers.isContainer(type)
        ? usual
        : new Blank(usual, type);
  }

  /** The nearest object of a class among those being written or read around this place. */
  static @Nullable Object nearest(Class<?> type, @Nullable JsonStreamContext place) {
    for (; place != null; place = place.getParent()) {
      if (type.isInstance(place.getCurrentValue())) {
        return place.getCurrentValue();
      }
    }
    return null;
  }

  private static final class Blank extends ValueInstantiator.Delegating {
    private static final long serialVersionUID = 1;

    private final Class<?> type;
    private transient @Nullable Constructor<?> constructor;
    private final transient @Nullable Field outerField;

    Blank(ValueInstantiator usual, Class<?> type) {
      super(usual);
      this.type = type;
      outerField = Classes.outerField(type).orElse(null);
    }

    @Override
    public boolean canInstantiate() {
      return true;
    }

    @Override
    public boolean canCreateUsingDefault() {
      return true;
    }

    @Override
    public ValueInstantiator createContextual(
        DeserializationContext context, BeanDescription bean) {
      return this;
    }

    @Override
    public Object createUsingDefault(DeserializationContext context) throws IOException {
      try {
        Object outer =
            Classes.isInner(type)
                ? nearest(
                    requireNonNull(type.getEnclosingClass()),
                    context.getParser().getParsingContext())
                : null;
        Optional<Constructor<?>> written =
            outer == null ? Optional.empty() : Classes.emptyConstructor(type);
        if (written.isPresent()) {
          return written.get().newInstance(outer);
        }
        Object blank = withoutInitializers().newInstance();
        if (outerField != null && outerField.getType().isInstance(outer)) {
          outerField.set(blank, outer);
        }
        return blank;
      } catch (ReflectiveOperationException e) {
        throw new IOException("cannot make a " + type.getName(), e);
      }
    }

    /** Runs none of the class's own code: its other constructors expect arguments that are gone. */
    private Constructor<?> withoutInitializers() throws ReflectiveOperationException {
      if (constructor == null) {
        Class<?> factory =
            ClassLoader.getPlatformClassLoader().loadClass("sun.reflect.ReflectionFactory");
        constructor =
            (Constructor<?>)
                factory
                    .getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                    .invoke(
                        factory.getMethod("getReflectionFactory").invoke(null),
                        type,
                        Object.class.getConstructor());
      }
      return constructor;
    }
  }
}

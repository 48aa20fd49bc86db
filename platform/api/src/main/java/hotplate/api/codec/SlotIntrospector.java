package hotplate.api.codec;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonBackReference;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIdentityInfo;
import com.fasterxml.jackson.annotation.JsonIdentityReference;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import com.fasterxml.jackson.annotation.JsonManagedReference;
import com.fasterxml.jackson.annotation.JsonMerge;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedMethod;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import java.lang.annotation.Annotation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hands each field to a slot's writer and reader, unless it is a scalar or its author chose a
 * format.
 */
final class SlotIntrospector extends JacksonAnnotationIntrospector {
  private static final long serialVersionUID = 1;

  private static final List<Class<? extends Annotation>> OWN_FORMAT =
      List.of(
          JsonSerialize.class,
          JsonDeserialize.class,
          JsonTypeInfo.class,
          JsonIdentityInfo.class,
          JsonIdentityReference.class,
          JsonFormat.class,
          JsonUnwrapped.class,
          JsonValue.class,
          JsonRawValue.class,
          JsonAnyGetter.class,
          JsonAnySetter.class,
          JsonManagedReference.class,
          JsonBackReference.class,
          JsonMerge.class,
          JsonIgnoreProperties.class,
          JsonIncludeProperties.class,
          JsonPropertyOrder.class);

  private final transient Classes classes;

  SlotIntrospector(Classes classes) {
    this.classes = classes;
  }

  @Override
  public @Nullable Object findSerializer(Annotated annotated) {
    return isSlot(annotated)
        ? new SlotWriter(classes, annotated.getType(), null, "")
        : super.findSerializer(annotated);
  }

  @Override
  public @Nullable Object findDeserializer(Annotated annotated) {
    return isSlot(annotated)
        ? new SlotReader(classes, valueType(annotated), null)
        : super.findDeserializer(annotated);
  }

  private boolean isSlot(Annotated annotated) {
    if (!(annotated instanceof AnnotatedMember member)) {
      return false;
    }
    JavaType type = valueType(member);
    if (JdkValues.isScalar(type.getRawClass())) {
      return false;
    }
    JsonInclude include = member.getAnnotation(JsonInclude.class);
    JsonSetter setter = member.getAnnotation(JsonSetter.class);
    return OWN_FORMAT.stream().noneMatch(member::hasAnnotation)
        && (include == null || include.content() == JsonInclude.Include.ALWAYS)
        && (setter == null || setter.contentNulls() == Nulls.DEFAULT)
        && !classes.isLeftToJackson(type)
        && !Classes.readsItself(member.getDeclaringClass());
  }

  private static JavaType valueType(Annotated member) {
    return member instanceof AnnotatedMethod method && method.getParameterCount() == 1
        ? method.getParameterType(0)
        : member.getType();
  }
}

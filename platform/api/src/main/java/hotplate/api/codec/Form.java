package hotplate.api.codec;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.type.TypeFactory;
import java.util.Map;
import java.util.Optional;

/** How the values of one class are laid out in JSON. */
enum Form {
  /** As Jackson has it, with no slots of its own. */
  LEAF,
  /** Through one of the {@link JdkValues#adapter}s. */
  ADAPTED,
  /** A {@code Class}, as its name. */
  CLASS,
  /** As an array of none or one. */
  OPTIONAL,
  ARRAY,
  COLLECTION,
  /** As an object if its keys can be text, and otherwise as an array of pairs. */
  MAP,
  /** Field by field. */
  FIELDS;

  static Form of(Class<?> type, Classes classes) {
    if (JdkValues.adapter(type).isPresent()) {
      return ADAPTED;
    } else if (JdkValues.isScalar(type)
        || JdkValues.isMutableScalar(type)
        || classes.hasOwnFormat(type)) {
      return LEAF;
    } else if (type == Class.class) {
      return CLASS;
    } else if (type == Optional.class) {
      return OPTIONAL;
    } else if (type.isArray()) {
      return ARRAY;
    } else if (Containers.isContainer(type)
        && (Classes.isJdk(type) || !Classes.convertsItself(type))) {
      return Map.class.isAssignableFrom(type) ? MAP : COLLECTION;
    }
    return !Classes.isJdk(type) && Classes.convertsItself(type) ? LEAF : FIELDS;
  }

  /** A subtype with the type parameters that follow from the declared type's. */
  static JavaType specialize(JavaType declared, Class<?> type, TypeFactory types) {
    if (declared.hasRawClass(type)) {
      return declared;
    }
    try {
      return type.isArray()
          ? types.constructType(type)
          : types.constructSpecializedType(declared, type, true);
    } catch (IllegalArgumentException parametersDisagree) {
      return types.constructType(type);
    }
  }

  /** The declared type of the elements, or of a map's values. */
  static JavaType contentOf(JavaType type) {
    return type.getContentType() != null ? type.getContentType() : type.containedTypeOrUnknown(0);
  }
}

package hotplate.api.codec;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import java.io.IOException;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says in a programmer's words which field no longer takes what was stored in it. */
final class Mismatch {
  private static final int MOST_CHARACTERS = 40;
  private static final int MOST_CONSTANTS = 8;

  private Mismatch() {}

  /** The value at which a parser stands is none of this type. */
  static MismatchedInputException at(JsonParser parser, Class<?> wanted) {
    return MismatchedInputException.from(parser, wanted, "not a " + wanted.getName());
  }

  /** Empty if a failure is no mismatch. The parser must stand where it failed. */
  static Optional<String> explain(Class<?> root, JsonParser parser, Throwable failure)
      throws IOException {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof MismatchedInputException mismatch) {
        return Optional.of(describe(root, parser, mismatch));
      } else if (cause instanceof InputCoercionException tooLarge) {
        return Optional.of(describe(root, parser, at(parser, tooLarge.getTargetType())));
      } else if (cause instanceof ClassCastException) {
        return Optional.of(describe(root, parser, at(parser, Object.class)));
      }
    }
    return Optional.empty();
  }

  private static String describe(Class<?> root, JsonParser parser, MismatchedInputException failure)
      throws IOException {
    JsonToken token = parser.currentToken();
    JsonStreamContext at = parser.getParsingContext();
    boolean inside = token == JsonToken.FIELD_NAME || (token != null && token.isStructStart());
    String field = root.getSimpleName() + path(inside ? at.getParent() : at);
    Class<?> wanted = failure.getTargetType();
    if (wanted != null
        && wanted.isEnum()
        && failure instanceof InvalidFormatException format
        && format.getValue() instanceof String name) {
      return "%s holds %s, which the enum %s no longer has; it has %s"
          .formatted(field, shortened(name), wanted.getSimpleName(), constants(wanted));
    }
    return "%s holds %s, and is now %s".formatted(field, stored(parser), declared(wanted));
  }

  private static String path(@Nullable JsonStreamContext at) {
    if (at == null || at.inRoot()) {
      return "";
    }
    String name = at.getCurrentName();
    // A name that is no identifier is the codec's own.
    return path(at.getParent())
        + (at.inArray()
            ? "[" + at.getCurrentIndex() + "]"
            : name == null || name.startsWith("@") ? "" : "." + shortened(name));
  }

  private static String stored(JsonParser parser) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == null) {
      return "nothing";
    }
    return switch (token) {
      case VALUE_STRING -> "the text \"" + shortened(parser.getText()) + "\"";
      case FIELD_NAME -> "the key \"" + shortened(parser.getText()) + "\"";
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> "the number " + shortened(parser.getText());
      case VALUE_TRUE, VALUE_FALSE, VALUE_NULL -> parser.getText();
      case START_ARRAY, END_ARRAY -> "a list";
      default -> "an object";
    };
  }

  private static String declared(@Nullable Class<?> type) {
    if (type == null || type == Object.class) {
      return "of another type";
    }
    if (Collection.class.isAssignableFrom(type)) {
      return "a collection";
    }
    return Map.class.isAssignableFrom(type) ? "a map" : "of type " + type.getSimpleName();
  }

  private static String constants(Class<?> type) {
    Object[] all = type.getEnumConstants();
    return Stream.of(all)
            .limit(MOST_CONSTANTS)
            .map(each -> ((Enum<?>) each).name())
            .collect(Collectors.joining(", "))
        + (all.length > MOST_CONSTANTS ? " and others" : "");
  }

  private static String shortened(String text) {
    return text.length() <= MOST_CHARACTERS ? text : text.substring(0, MOST_CHARACTERS) + "…";
  }
}

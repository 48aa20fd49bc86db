package hotplate.host.drive;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import hotplate.api.game.Game;
import hotplate.host.online.Session;
import hotplate.host.run.SwapRecord;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What {@code --json} prints.
 *
 * @param divergedAtTick of a replay that went another way than its recording; otherwise left out
 * @param online of a session; otherwise left out
 */
public record Result(
    String game,
    long ticks,
    String digest,
    Map<String, Object> state,
    List<SwapRecord> swaps,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long divergedAtTick,
    @JsonInclude(JsonInclude.Include.NON_NULL) Session.@Nullable Report online) {
  /** A game's state as plain JSON values, so that no object of the game's outlives its bundle. */
  static Map<String, Object> stateOf(Game game) {
    return new ObjectMapper()
        .convertValue(game.state(), new TypeReference<Map<String, Object>>() {});
  }

  /** One line of JSON, in ASCII so that no terminal's encoding can spoil it. */
  public static String json(Object value) {
    try {
      return new ObjectMapper()
          .writer()
          .with(JsonWriteFeature.ESCAPE_NON_ASCII)
          .writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(
          "this is more than numbers, strings, booleans, lists and maps: " + value, e);
    }
  }
}

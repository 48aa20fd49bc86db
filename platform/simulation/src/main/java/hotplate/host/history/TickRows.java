package hotplate.host.history;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import hotplate.api.fluid.solver.AllReadings;
import hotplate.api.game.StateCodec;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.simulation.Seating;
import hotplate.host.simulation.TickRecord;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tick records as JSON, with runs of equal ones as one row: a replay's {@code ticks.json}. */
public final class TickRows {
  /**
   * Equal ticks in a row. An input, a seating or a reading that is absent is the one before, again.
   *
   * @param unplayed true for a tick that failed, which therefore has no readings
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  private record Row(
      int ticks,
      @Nullable Input input,
      @Nullable Seating seating,
      @Nullable List<String> readings,
      @Nullable Integer content,
      @Nullable String check,
      @Nullable Boolean unplayed) {}

  private TickRows() {}

  /** Takes a way to number a reload's content. */
  public static byte[] write(
      List<TickRecord> records, StateCodec codec, Function<PinnedContent, Integer> numbers) {
    var rows = new ArrayList<Row>();
    Input input = Input.NONE;
    Seating seating = Seating.ONE_SCREEN;
    AllReadings last = null;
    for (int from = 0, to; from < records.size(); from = to) {
      TickRecord record = records.get(from);
      to = from + 1;
      while (to < records.size() && records.get(to).equals(record)) {
        to++;
      }
      var readings = new ArrayList<String>();
      for (AllReadings each : record.readings().orElse(List.of())) {
        readings.add(each.equals(last) ? "" : Base64.getEncoder().encodeToString(each.toBytes()));
        last = each;
      }
      rows.add(
          new Row(
              to - from,
              record.input().equals(input) ? null : record.input(),
              record.seating().equals(seating) ? null : record.seating(),
              readings.isEmpty() ? null : readings,
              record.reload().map(numbers).orElse(null),
              record.check().isEmpty() ? null : record.check(),
              record.readings().isEmpty() ? true : null));
      input = record.input();
      seating = record.seating();
    }
    return codec.write(rows);
  }

  /** Reads at most {@code room} records, and throws if there are more or any is damaged. */
  public static List<TickRecord> read(
      byte[] json, StateCodec codec, List<PinnedContent> contents, int room) {
    var records = new ArrayList<TickRecord>();
    Input input = Input.NONE;
    Seating seating = Seating.ONE_SCREEN;
    AllReadings last = null;
    for (Row row : codec.read(json, Row[].class)) {
      Objects.checkFromIndexSize(records.size(), row.ticks(), room);
      input = row.input() == null ? input : checked(row.input());
      seating = Objects.requireNonNullElse(row.seating(), seating);
      var readings = new ArrayList<AllReadings>();
      for (String each : Objects.requireNonNullElse(row.readings(), List.<String>of())) {
        last =
            each.isEmpty()
                ? requireNonNull(last)
                : AllReadings.fromBytes(Base64.getDecoder().decode(each));
        readings.add(last);
      }
      var record =
          new TickRecord(
              input,
              seating,
              Boolean.TRUE.equals(row.unplayed()) ? Optional.empty() : Optional.of(readings),
              Optional.ofNullable(row.content()).map(contents::get),
              Objects.requireNonNullElse(row.check(), ""));
      records.addAll(Collections.nCopies(row.ticks(), record));
    }
    return records;
  }

  private static Input checked(Input input) {
    requireNonNull(input.typed());
    requireNonNull(input.pointer().target());
    for (PlayerInput player : input.players()) {
      if (!player.axes().values().stream().allMatch(Float::isFinite)) {
        throw new IllegalArgumentException("an axis is no number");
      }
    }
    return input;
  }
}

package hotplate.codebread.content;

import hotplate.api.fluid.AirOptions;
import hotplate.api.toml.Table;
import hotplate.api.toml.Value;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Tuning;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The knobs that one {@code tuning} table sets. Later layers win. */
final class TuningLayer {
  private final Map<Knob, Float> knobs = new EnumMap<>(Knob.class);
  private final Optional<AirOptions.Model> model;
  private final Optional<AirOptions.Advection> advection;
  private final Optional<AirOptions.Stepping> stepping;
  private final Optional<Integer> iterations;

  TuningLayer(Table table) {
    for (Knob knob : Knob.values()) {
      Optional<Value> value = table.present() ? table.find(knob.key()) : Optional.empty();
      if (value.isPresent()) {
        knobs.put(
            knob, value.get().number(knob.least(), knob.most()).orElse(knob.least()).floatValue());
      }
    }
    model = table.find("air_model").flatMap(value -> value.choice(AirOptions.Model.class));
    advection =
        table.find("air_advection").flatMap(value -> value.choice(AirOptions.Advection.class));
    stepping = table.find("air_stepping").flatMap(value -> value.choice(AirOptions.Stepping.class));
    iterations =
        table.find("air_iterations").flatMap(value -> value.integer(1, AirOptions.MAX_ITERATIONS));
  }

  /** The knobs that have no value, neither in the layers nor of their own. */
  static List<Knob> unset(List<TuningLayer> layers) {
    var unset = EnumSet.allOf(Knob.class);
    layers.forEach(layer -> unset.removeAll(layer.knobs.keySet()));
    unset.removeIf(knob -> knob.inOldSaves().isPresent());
    return List.copyOf(unset);
  }

  static Tuning stack(List<TuningLayer> layers) {
    var knobs = new EnumMap<Knob, Float>(Knob.class);
    for (Knob knob : Knob.values()) {
      knob.inOldSaves().ifPresent(value -> knobs.put(knob, (float) value));
    }
    AirOptions air = AirOptions.DEFAULT;
    for (TuningLayer layer : layers) {
      knobs.putAll(layer.knobs);
      air =
          new AirOptions(
              layer.model.orElse(air.model()),
              layer.advection.orElse(air.advection()),
              layer.stepping.orElse(air.stepping()),
              layer.iterations.orElse(air.iterations()));
    }
    return new Tuning(knobs, air);
  }
}

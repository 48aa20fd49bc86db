package hotplate.codebread.rules.air;

import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.PlantKind;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.ShiftState;

/** How fast things go in a sample of air, as a factor on the times in the content files. */
public final class Pace {
  private Pace() {}

  /** Baking wants oxygen. */
  public static float oven(ShiftState state, AirSample air) {
    return blend(state, Knob.OVEN_PACE_THIN, Knob.OVEN_PACE_RICH, richness(state, air));
  }

  /** Crops want carbon dioxide. */
  public static float crops(ShiftState state, AirSample air) {
    return blend(state, Knob.CROP_PACE_FRESH, Knob.CROP_PACE_STALE, staleness(state, air));
  }

  /** A plant that is grown for its oxygen alone also comes up in a kitchen's fresh air. */
  public static float plant(ShiftState state, PlantKind kind, AirSample air) {
    return kind.yieldCount() == 0 ? 1 : crops(state, air);
  }

  /** Mushrooms want carbon dioxide too. Their times are those for stale air. */
  public static float mushrooms(ShiftState state, AirSample air) {
    float fresh = state.knob(Knob.MUSHROOM_PACE_FRESH);
    return fresh + (1 - fresh) * staleness(state, air);
  }

  /** Dough wants warmth. Its time is that for a warm room. */
  public static float dough(ShiftState state, AirSample air) {
    float cold = state.knob(Knob.RISE_SECONDS_WARM) / state.knob(Knob.RISE_SECONDS_COLD);
    return cold + (1 - cold) * share(air.heat(), 0, state.knob(Knob.WARM_HEAT));
  }

  /** From 0, thin air, to 1, rich air. */
  public static float richness(ShiftState state, AirSample air) {
    return share(air.oxygen(), state.knob(Knob.THIN_OXYGEN), state.knob(Knob.RICH_OXYGEN));
  }

  /** From 0, fresh air, to 1, stale air. */
  public static float staleness(ShiftState state, AirSample air) {
    return share(
        air.carbonDioxide(),
        state.knob(Knob.FRESH_CARBON_DIOXIDE),
        state.knob(Knob.STALE_CARBON_DIOXIDE));
  }

  private static float blend(ShiftState state, Knob from, Knob to, float share) {
    return state.knob(from) + (state.knob(to) - state.knob(from)) * share;
  }

  private static float share(float value, float least, float most) {
    return value >= most ? 1 : value <= least ? 0 : (value - least) / (most - least);
  }
}

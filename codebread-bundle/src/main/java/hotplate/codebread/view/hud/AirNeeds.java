package hotplate.codebread.view.hud;

import hotplate.api.words.Text;
import hotplate.codebread.rules.air.Pace;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.Bake;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import org.jspecify.annotations.Nullable;

/** How well the air suits ovens, crops and dough, as the signs tell it. */
final class AirNeeds {
  /** How well some air suits a thing. */
  enum Fit {
    POOR,
    FAIR,
    GOOD,
    /** Under this tuning, any air does as well as any other. */
    ALIKE;

    boolean slow() {
      return this == POOR;
    }
  }

  private AirNeeds() {}

  static Fit oven(ShiftState state, AirSample air) {
    return state.knob(Knob.OVEN_PACE_THIN) == state.knob(Knob.OVEN_PACE_RICH)
        ? Fit.ALIKE
        : fit(Pace.richness(state, air));
  }

  static Fit crops(ShiftState state, AirSample air) {
    return state.knob(Knob.CROP_PACE_FRESH) == state.knob(Knob.CROP_PACE_STALE)
        ? Fit.ALIKE
        : fit(Pace.staleness(state, air));
  }

  static Fit dough(ShiftState state, AirSample air) {
    return fit(Pace.dough(state, air));
  }

  static boolean isCrop(Item pot) {
    return pot.plant != null && !pot.plant.kind.yields().isEmpty() && !pot.ruined();
  }

  /** What the air does to a thing that a player faces, or nothing. */
  static Text note(ShiftState state, @Nullable Body body) {
    if (body instanceof Prop prop
        && prop.is(PropKind.Role.OVEN)
        && (prop.bake == null || prop.bake.doneness() == Bake.Doneness.RAW)) {
      return switch (oven(state, prop.air)) {
        case POOR, FAIR -> Text.of("Would bake faster with more oxygen");
        case GOOD -> Text.of("Rich air: bakes fast");
        case ALIKE -> Text.EMPTY;
      };
    }
    if (body instanceof Item item && isCrop(item)) {
      return switch (crops(state, item.air)) {
        case POOR, FAIR -> Text.of("Would grow faster in stale air");
        case GOOD -> Text.of("Stale air: grows fast");
        case ALIKE -> Text.EMPTY;
      };
    }
    if (body instanceof Item item && item.isRaw() && item.dough != null) {
      return item.dough.risen >= 1
          ? Text.of("Risen: worth more")
          : dough(state, item.air).slow()
              ? Text.of("Would rise faster in warm air")
              : Text.of("Rising");
    }
    return Text.EMPTY;
  }

  private static Fit fit(float share) {
    return share > 0.7f ? Fit.GOOD : share > 0.4f ? Fit.FAIR : Fit.POOR;
  }
}

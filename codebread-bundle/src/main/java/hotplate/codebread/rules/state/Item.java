package hotplate.codebread.rules.state;

import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Traits;
import org.jspecify.annotations.Nullable;

/** Something loose or carried. A pot's health, breath and fire are those of its plant. */
public final class Item extends Body {
  public static final float RADIUS_METRES = 0.2f;

  public String kindId = "";
  public transient ItemKind kind = ItemKind.missing("");

  /** Seconds of one plant's growth. */
  public float waterSeconds;

  public @Nullable Plant plant;

  /** From 0, dry, to 1. */
  public float waterShare() {
    return kind.waterSeconds() <= 0 ? 0 : Math.min(1, waterSeconds / kind.waterSeconds());
  }

  @Override
  public Traits traits() {
    return plant != null ? plant.kind.traits() : kind.traits();
  }

  @Override
  public String kindId() {
    return plant != null ? plant.kindId : kindId;
  }

  @Override
  public String name() {
    return plant != null ? plant.kind.name() : kind.name();
  }

  @Override
  public float breathShare() {
    return plant == null
        ? super.breathShare()
        : ruined() || waterSeconds <= 0 ? 0 : plant.grownShare();
  }
}

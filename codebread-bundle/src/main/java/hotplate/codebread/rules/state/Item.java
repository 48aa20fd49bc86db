package hotplate.codebread.rules.state;

import hotplate.codebread.rules.catalog.Catalog;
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

  public @Nullable Dough dough;

  /** The id of the counter, kneading board or serving window that it lies on, or 0. */
  public int counter;

  public @Nullable Flight flight;

  /** The id of the person who last held or made it, or 0. */
  public int handledBy;

  /** Ticks that it has lain in a vacuum, toward being freeze-dried. */
  public int vacuumTicks;

  /** The unit vector along which a fan blows; both are 0 while it is off. */
  public float blowX;

  public float blowY;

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

  /** Whether it is dough, topped or not, that has yet to be baked. */
  public boolean isRaw() {
    return kindId.equals(Catalog.DOUGH) || kindId.equals(Catalog.RAW_PIZZA);
  }

  /** Whether it lies on the floor, given that nobody carries it. */
  public boolean isLoose() {
    return counter == 0 && flight == null;
  }

  /** Whether it is a fan that is running. */
  public boolean blows() {
    return blowX != 0 || blowY != 0;
  }
}

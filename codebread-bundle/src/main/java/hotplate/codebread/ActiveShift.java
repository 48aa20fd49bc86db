package hotplate.codebread;

import static java.util.Objects.requireNonNull;

import hotplate.api.fluid.Air;
import hotplate.api.game.GameContext;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.codebread.rules.Rules;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.ship.ShiftFactory;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.rules.voyage.LegContent;
import hotplate.codebread.rules.voyage.Legs;
import hotplate.codebread.rules.voyage.Voyage;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.save.SaveValidator;
import hotplate.codebread.save.ShiftOrigin;
import hotplate.codebread.save.VoyageValidator;
import org.jspecify.annotations.Nullable;

/** Owns the shift that is under way, with its air, and keeps it in step with its content. */
final class ActiveShift implements AutoCloseable {
  private final GameContext context;
  private final ContentSource source;
  private @Nullable ShiftState state;
  private @Nullable ShiftOrigin origin;
  private @Nullable Voyage voyage;

  ActiveShift(GameContext context, ContentSource source) {
    this.context = context;
    this.source = source;
  }

  /** None between shifts. */
  @Nullable ShiftState shiftState() {
    return state;
  }

  /** The voyage that the shift is a leg of, if any. */
  @Nullable Voyage voyage() {
    return voyage;
  }

  /** Where the shift comes from; there must be one. */
  ShiftOrigin shiftOrigin() {
    return requireNonNull(origin);
  }

  /** Replaces the current shift with a new one, and closes the old air. */
  void begin(ShiftState launched, ShiftOrigin from, @Nullable Voyage partOf) {
    setState(launched);
    origin = from;
    voyage = partOf;
  }

  /** Goes on with the same world and air, as a voyage has bound them to other content. */
  void goOn(ShiftState rebound) {
    state = rebound;
    Rules.refresh(rebound);
  }

  /**
   * Restores a saved shift.
   *
   * @throws ProblemException if it is damaged
   */
  void resume(ShiftOrigin saved, World world, byte[] air, @Nullable VoyageState partOf) {
    rebind(saved, world, air, partOf);
  }

  /** Follows an edit of the content; a faulty one leaves the shift as it is, with a notice. */
  void reload() {
    if (state != null) {
      try {
        rebind(shiftOrigin(), state.world(), null, voyage == null ? null : voyage.state());
      } catch (ProblemException e) {
        context.notice(e.problems().get(0).sentence());
      }
    }
  }

  /** Ends the shift. Another may begin afterwards. */
  @Override
  public void close() {
    setState(null);
    origin = null;
    voyage = null;
  }

  /**
   * Binds a world to the shift's current files. A redrawn ship gets new fittings and new air.
   *
   * @param savedAir null to keep the air that is running
   */
  private void rebind(
      ShiftOrigin before, World world, byte @Nullable [] savedAir, @Nullable VoyageState partOf) {
    ContentSource.Loaded loaded =
        partOf != null
            ? source.reloadVoyage(before)
            : world.followsUpdates ? source.reload(before) : source.reloadOnItsOwnKitchen(before);
    Voyage next = partOf == null ? null : new Voyage(requireNonNull(loaded.voyage()), partOf);
    ShiftContent content = loaded.shiftContent();
    if (content.ship().layout() != world.layout) {
      setState(
          next == null
              ? ShiftFactory.refit(content, context.air(), world)
              : Legs.refit(next, context.air(), world));
      context.notice(
          Text.of(
              "{0} has been redrawn, so its fittings and its air are new.",
              Text.of(content.ship().name())));
    } else if (savedAir != null || !loaded.sources().equals(before.sources())) {
      if (next != null) {
        VoyageValidator.checkFittings(next.state(), content.ship());
        content = LegContent.of(next);
      }
      byte[] bytes = savedAir != null ? savedAir : requireNonNull(state).air().snapshot();
      Air air = context.air().restore(bytes, Atmosphere.setup(content));
      try {
        setState(SaveValidator.bind(content, world, air));
      } catch (RuntimeException e) {
        air.close();
        throw e;
      }
    }
    origin = loaded.shiftOrigin(before.selection(), before.best());
    voyage = next;
  }

  private void setState(@Nullable ShiftState next) {
    if (state != null) {
      state.air().close();
    }
    state = next;
    if (next != null) {
      Rules.refresh(next);
    }
  }
}

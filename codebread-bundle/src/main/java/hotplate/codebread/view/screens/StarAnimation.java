package hotplate.codebread.view.screens;

import hotplate.api.schedule.Ease;
import hotplate.api.schedule.Scheduler;
import hotplate.api.schedule.Span;
import hotplate.api.schedule.Timeline;
import hotplate.codebread.rules.screen.ViewModel;
import hotplate.codebread.rules.state.ShiftState;
import java.util.Arrays;

/** Makes the earned stars leap, one after another, as the results appear. */
public final class StarAnimation implements AutoCloseable {
  static final int STARS = 3;

  private static final int PITCH_TICKS = 18;
  private static final float LEAP_SCALE = 1.4f;

  private final Timeline timeline;
  private final float[] scales = {1, 1, 1};
  private long scheduledFor = -1;

  public StarAnimation(Scheduler scheduler) {
    timeline = scheduler.open(0);
  }

  /** Catches up with the results screen, by the tick at which it came up. */
  public void follow(ViewModel model, ShiftState state) {
    if (scheduledFor != model.screenTick()) {
      scheduledFor = model.screenTick();
      timeline.clear();
      Arrays.fill(scales, 1);
      for (int i = 0; i < Math.min(STARS, state.world().stars); i++) {
        int star = i;
        Span up = Span.of(scheduledFor + (long) (star + 1) * PITCH_TICKS, 7, Ease.OUT);
        timeline.animate(up, 1, LEAP_SCALE, scale -> scales[star] = scale);
        timeline.animate(up.then(14, Ease.IN_OUT), LEAP_SCALE, 1, scale -> scales[star] = scale);
      }
    }
    timeline.advanceTo(model.ticks());
  }

  /** How large a star is, as a factor. */
  float scale(int star) {
    return scales[star];
  }

  @Override
  public void close() {
    timeline.close();
  }
}

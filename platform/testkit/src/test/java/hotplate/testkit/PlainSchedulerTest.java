package hotplate.testkit;

import hotplate.api.schedule.Scheduler;

class PlainSchedulerTest extends SchedulerContract {
  @Override
  protected Scheduler scheduler() {
    return new PlainScheduler();
  }
}

package hotplate.scheduler;

import hotplate.api.memory.Allocator;
import hotplate.api.schedule.Scheduler;
import hotplate.api.schedule.Timeline;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;

/**
 * The scheduler service: one instance for each bundle that uses it, ended when that bundle stops.
 */
@Component(scope = ServiceScope.BUNDLE)
public final class TickScheduler implements Scheduler {
  private static final int BUCKET_SIZE = 256;

  private final Allocator allocator;

  /** Concurrent because the framework may stop a bundle from a thread of its own. */
  private final Set<Timeline> open = ConcurrentHashMap.newKeySet();

  /** Keeps its entries in pools from this allocator. */
  @Activate
  public TickScheduler(@Reference Allocator allocator) {
    this.allocator = allocator;
  }

  @Override
  public Timeline open(long nowTick) {
    Timeline timeline =
        new TickTimeline(allocator.pool("scheduled entry", BUCKET_SIZE, 1), nowTick, open::remove);
    open.add(timeline);
    return timeline;
  }

  @Deactivate
  void closeTimelines() {
    List.copyOf(open).forEach(Timeline::close);
  }
}

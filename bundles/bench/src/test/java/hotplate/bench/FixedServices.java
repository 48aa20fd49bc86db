package hotplate.bench;

import java.util.List;

/** Services for a test, with no framework. */
public record FixedServices(List<Object> services) implements Services {
  @Override
  public <T> List<T> all(Class<T> type) {
    return services.stream().filter(type::isInstance).map(type::cast).toList();
  }
}

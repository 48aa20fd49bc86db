package hotplate.api.schedule;

import org.osgi.annotation.versioning.ConsumerType;

/** The target of a float animation. A game implements it; it is called on the frame thread. */
@ConsumerType
@FunctionalInterface
public interface FloatSetter {

  /** Takes the value of the moment. */
  void set(float value);
}

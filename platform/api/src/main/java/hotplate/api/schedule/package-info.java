/** Animations and timed actions on game ticks. */
@NullMarked
@Version("1.0.0")
package hotplate.api.schedule;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;

/** A tiny game with a planted bug, which docs/time.md finds by going back in time. */
@NullMarked
package hotplate.example.juggler;

import org.jspecify.annotations.NullMarked;

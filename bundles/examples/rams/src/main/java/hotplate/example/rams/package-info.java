/** Battering Rams: up to four rams butt each other off an island that is falling into the sea. */
@NullMarked
package hotplate.example.rams;

import org.jspecify.annotations.NullMarked;

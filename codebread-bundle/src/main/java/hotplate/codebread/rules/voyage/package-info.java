/**
 * A voyage: several shifts on one ship, called legs, with a stop at a dock after each. One world
 * and one air last through all of it. A leg's content is the voyage's own shift, as changed by the
 * route, the upgrades, the last event and the furniture's places.
 */
@NullMarked
package hotplate.codebread.rules.voyage;

import org.jspecify.annotations.NullMarked;

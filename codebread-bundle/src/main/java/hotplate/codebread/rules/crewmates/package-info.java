/**
 * Computer crewmates. They read the state and give the same commands as people; the only state that
 * they change is their own errand.
 */
@NullMarked
package hotplate.codebread.rules.crewmates;

import org.jspecify.annotations.NullMarked;

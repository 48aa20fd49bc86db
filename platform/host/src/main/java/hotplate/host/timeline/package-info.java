/** The timeline and the inspector in the window: what they draw, and their keys and mouse. */
@NullMarked
package hotplate.host.timeline;

import org.jspecify.annotations.NullMarked;

/**
 * The state of a shift, as plain fields that a snapshot writes by name. Systems change it; the view
 * only reads it. Transient fields are derived, and are set again after a restore or a reload.
 */
@NullMarked
package hotplate.codebread.rules.state;

import org.jspecify.annotations.NullMarked;

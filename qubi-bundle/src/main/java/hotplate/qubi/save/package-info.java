/** What qubi stores: the plain data of a snapshot, the player's progress, and unsaved drafts. */
@NullMarked
package hotplate.qubi.save;

import org.jspecify.annotations.NullMarked;

/** Extracting a pack's messages, and keeping its PO files up to date. */
@NullMarked
package hotplate.packs.words;

import org.jspecify.annotations.NullMarked;

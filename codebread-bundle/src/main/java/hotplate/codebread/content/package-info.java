/**
 * Reads the {@code codebread/*.toml} files of packs into the rules' catalog, and finds all that is
 * wrong with them.
 */
@NullMarked
package hotplate.codebread.content;

import org.jspecify.annotations.NullMarked;

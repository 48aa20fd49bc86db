/** qubi's actions and their default keys, and what a tick's input asks for. */
@NullMarked
package hotplate.qubi.controls;

import org.jspecify.annotations.NullMarked;

/**
 * The menu: a game whose state is a trail of places. Each place's page is built anew from the
 * platform's services, so it always shows what is installed and set.
 */
@NullMarked
package hotplate.menu;

import org.jspecify.annotations.NullMarked;

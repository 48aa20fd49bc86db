/** An example of extending qubi: three kinds of tile, and levels made in code. */
@NullMarked
package hotplate.example.tiles;

import org.jspecify.annotations.NullMarked;

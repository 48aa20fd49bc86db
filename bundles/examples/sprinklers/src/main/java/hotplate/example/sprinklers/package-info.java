/** An example of a system that a bundle adds to Code Bread. */
@NullMarked
package hotplate.example.sprinklers;

import org.jspecify.annotations.NullMarked;

/** An example of one screen: smoke round obstacles, stirred with the mouse. */
@NullMarked
package hotplate.example.eddies;

import org.jspecify.annotations.NullMarked;

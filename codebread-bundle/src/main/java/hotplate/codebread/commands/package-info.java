/** What Code Bread adds to {@code pack check} and {@code pack new}. */
@NullMarked
package hotplate.codebread.commands;

import org.jspecify.annotations.NullMarked;

/**
 * What Code Bread adds to the command line: its part of {@code pack check} and {@code pack new},
 * and {@code bench rules}.
 */
@NullMarked
package hotplate.codebread.commands;

import org.jspecify.annotations.NullMarked;

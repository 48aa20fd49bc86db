/** The shapes of everything aboard, and their palette. Each stands on y = 0 and faces +z. */
@NullMarked
package hotplate.codebread.view.models;

import org.jspecify.annotations.NullMarked;

/**
 * glTF models and their animation. A game needs {@link hotplate.api.model.Pose} to draw a model in
 * motion, and {@link hotplate.api.model.Models} for its rules to read clips, joints and triangles.
 * The rest is what a renderer draws from. No result here depends on the processor.
 */
@NullMarked
@Version("1.0.0")
package hotplate.api.model;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;

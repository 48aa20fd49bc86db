/** What happens to food before the oven: kneading, topping, rising and freeze-drying. */
@NullMarked
package hotplate.codebread.rules.kitchen;

import org.jspecify.annotations.NullMarked;

/** Test doubles for the platform's services, and a contract test for each. */
@NullMarked
package hotplate.testkit;

import org.jspecify.annotations.NullMarked;

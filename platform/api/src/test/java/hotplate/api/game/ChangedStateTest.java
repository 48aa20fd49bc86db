package hotplate.api.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.problem.ProblemException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** State that was written before its classes changed is refused by the name of its field. */
class ChangedStateTest {
  enum Job {
    COOK,
    CLEAN
  }

  static final class Person {
    Job job = Job.COOK;
    int age;
    List<String> bag = List.of();
  }

  static final class World {
    List<Person> crew = List.of();
    Map<Job, Integer> wages = Map.of();
    Person captain = new Person();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"crew":[{},{"job":"BAKE"}]} | World.crew[1].job holds BAKE, which the enum Job no longer has; it has COOK, CLEAN
          {"wages":{"BAKE":3}}         | World.wages holds BAKE, which the enum Job no longer has
          {"captain":{"age":"old"}}    | World.captain.age holds the text "old", and is now of type int
          {"captain":{"age":[1,2]}}    | World.captain.age holds a list, and is now of type int
          {"captain":{"bag":7}}        | World.captain.bag holds the number 7, and is now a collection
          {"wages":7}                  | World.wages holds the number 7, and is now a map
          {"captain":{"age":9876543210}} | World.captain.age holds the number 9876543210, and is now of type int
          {"captain":true}             | World.captain holds true, and is now of type Person
          """)
  void theFieldIsNamed(String stored, String words) {
    assertThatThrownBy(() -> new StateCodec().read(stored.getBytes(UTF_8), World.class))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining(words);
  }
}

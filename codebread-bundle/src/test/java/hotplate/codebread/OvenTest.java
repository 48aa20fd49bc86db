package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.input.Action;
import hotplate.codebread.rules.state.Bake;
import hotplate.codebread.rules.state.Menu;
import hotplate.codebread.rules.state.Prop;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OvenTest {
  private final Play play = Play.galley(1, "");

  @AfterEach
  void close() {
    play.close();
  }

  @Test
  void theMenuListsPizzasWithWhatIsLackingAndRefusesThem() {
    play.use(0, "wheat");
    play.use(0, "oven");
    play.choose(0, "Marinara");

    Menu.Entry entry = play.person(0).menu.entries().get(0);
    assertThat(entry.ingredients()).containsExactly("codebread:wheat", "codebread:tomato");
    assertThat(entry.lacking()).containsExactly("codebread:tomato");
    assertThat(play.<Prop>the("oven").bake).isNull();
  }

  @Test
  void aPizzaCannotBeTakenOutTooEarly() {
    play.bakeMarinara(0);
    play.idle(9.8);
    play.tap(0, Action.USE);

    assertThat(play.person(0).menu.bake().doneness()).isEqualTo(Bake.Doneness.RAW);
    assertThat(play.carried(0)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"10, marinara", "25.9, marinara", "26.1, burnt-pizza"})
  void whatComesOutDependsOnTheTime(double seconds, String product) {
    play.bakeMarinara(0);
    play.idle(seconds);
    play.tap(0, Action.USE);

    assertThat(play.carried(0)).containsExactly(product);
  }

  @Test
  void aForgottenPizzaSetsTheOvenAlightWhichThenNeedsRepair() {
    Prop oven = play.the("oven");
    play.bakeMarinara(0);
    play.tap(0, Action.BACK);
    play.use(0, "extinguisher");
    play.until(40, oven::burning);
    play.until(10, oven::ruined);

    play.use(0, oven);
    play.idle(1);
    assertThat(oven.burning()).isFalse();
    play.tap(0, Action.USE);
    play.idle(2);
    assertThat(play.person(0).offer.label()).hasToString("Bake a pizza");
  }

  @Test
  void theHatchRefusesABurntPizza() {
    play.bakeMarinara(0);
    play.idle(27);
    play.tap(0, Action.USE);
    play.use(0, "hatch");

    assertThat(play.world().delivered).isZero();
    assertThat(play.person(0).offer.label()).hasToString("Nobody ordered that");
  }
}

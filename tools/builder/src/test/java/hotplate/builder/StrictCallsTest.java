package hotplate.builder;

import static org.assertj.core.api.Assertions.assertThat;

import aQute.bnd.classfile.ConstantPool;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StrictCallsTest {
  /** Uses every inexact method, an exact one, and constants that take two places in the pool. */
  public static final class Sample implements DoubleFunction<List<Double>> {
    @Override
    public List<Double> apply(double x) {
      DoubleUnaryOperator reference = Math::sin;
      return List.of(
          reference.applyAsDouble(x),
          Math.cos(x),
          Math.exp(x),
          Math.tan(x) + Math.asin(x) + Math.acos(x) + Math.atan(x) + Math.atan2(x, 0.3),
          Math.sinh(x) + Math.cosh(x) + Math.tanh(x) + Math.expm1(x) + Math.cbrt(x),
          Math.log(x) + Math.log10(x) + Math.log1p(x) + Math.pow(x, 1.7) + Math.hypot(x, 2.5),
          Math.sqrt(x));
    }
  }

  private static byte[] strictSample() throws IOException {
    try (InputStream in = Sample.class.getResourceAsStream("StrictCallsTest$Sample.class")) {
      var entries = new HashMap<>(Map.of("Sample.class", in.readAllBytes()));
      assertThat(StrictCalls.rewrite(entries)).isTrue();
      assertThat(StrictCalls.rewrite(entries)).isFalse();
      return entries.get("Sample.class");
    }
  }

  @Test
  void onlyExactMethodsOfMathAreLeft() throws IOException {
    var in = new DataInputStream(new ByteArrayInputStream(strictSample()));
    in.skipNBytes(Long.BYTES);
    ConstantPool pool = ConstantPool.read(in);
    assertThat(
            IntStream.range(1, pool.size())
                .mapToObj(pool::<Object>entry)
                .filter(ConstantPool.MethodrefInfo.class::isInstance)
                .map(ConstantPool.MethodrefInfo.class::cast)
                .filter(method -> pool.className(method.class_index).equals("java/lang/Math"))
                .map(method -> pool.<ConstantPool.NameAndTypeInfo>entry(method.name_and_type_index))
                .map(method -> pool.utf8(method.name_index)))
        .containsExactly("sqrt");
  }

  @Test
  void theRewrittenClassGivesStrictResults() throws Exception {
    byte[] bytes = strictSample();
    var loader =
        new ClassLoader(null) {
          @Override
          protected Class<?> findClass(String name) {
            return defineClass(name, bytes, 0, bytes.length);
          }
        };
    var sample =
        (DoubleFunction<?>) loader.loadClass(Sample.class.getName()).getConstructor().newInstance();
    for (double x = 0.001; x < 1; x += 0.001) {
      assertThat(((List<?>) sample.apply(x)).subList(0, 3))
          .isEqualTo(List.of(StrictMath.sin(x), StrictMath.cos(x), StrictMath.exp(x)));
    }
  }
}

package noalias.types;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class TypeNamesTest {
  private static final Type INTS = new Type.Slice(Basic.INT);

  @Test
  void aVariadicParameterHasItsDots() {
    assertEquals("func(...int)", nameOf(List.of(INTS), true));
    assertEquals("func(string, ...int)", nameOf(List.of(Basic.STRING, INTS), true));
    assertEquals("func(string, []int)", nameOf(List.of(Basic.STRING, INTS), false));
  }

  private static String nameOf(List<Type> parameters, boolean variadic) {
    return TypeNames.of(new Type.Signature(parameters, List.of(), variadic), "");
  }
}

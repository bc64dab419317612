package noalias.types;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import java.util.Random;
import java.util.function.LongBinaryOperator;
import noalias.syntax.Operator;
import org.junit.jupiter.api.Test;

class ArithmeticTest {
  private static final Map<Operator, LongBinaryOperator> MACHINE =
      Map.of(
          Operator.ADD, (a, b) -> a + b,
          Operator.SUB, (a, b) -> a - b,
          Operator.MUL, (a, b) -> a * b,
          Operator.DIV, (a, b) -> a / b,
          Operator.REM, (a, b) -> a % b,
          Operator.AND, (a, b) -> a & b,
          Operator.OR, (a, b) -> a | b,
          Operator.XOR, (a, b) -> a ^ b,
          Operator.AND_NOT, (a, b) -> a & ~b);

  /** Go and Java both truncate towards zero and use two's complement. */
  @Test
  void integersFoldAsTheMachineComputes() {
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      long a = random.nextInt();
      long b = random.nextInt(1000) * 2L - 999;
      MACHINE.forEach(
          (operator, machine) ->
              assertEquals(
                  Constant.of(machine.applyAsLong(a, b)),
                  Arithmetic.binary(operator, Constant.of(a), Constant.of(b))));
      assertEquals(
          Constant.of(a < b), Arithmetic.binary(Operator.LSS, Constant.of(a), Constant.of(b)));
    }
  }

  @Test
  void complementHasTheWidthOfAnUnsignedType() {
    assertEquals(Constant.of(254), Arithmetic.unary(Operator.XOR, Constant.of(1), Basic.UINT8, 8));
    assertEquals(
        Constant.of(0xFFFFFFFFL), Arithmetic.unary(Operator.XOR, Constant.ZERO, Basic.UINT, 4));
    assertEquals(
        Constant.of(-2), Arithmetic.unary(Operator.XOR, Constant.of(1), Basic.UNTYPED_INT, 8));
  }

  @Test
  void whatTheCompilerRefusesIsOpaque() {
    assertEquals(
        Constant.Opaque.VALUE, Arithmetic.binary(Operator.DIV, Constant.of(1), Constant.ZERO));
    assertEquals(
        Constant.Opaque.VALUE,
        Arithmetic.binary(Operator.SHL, Constant.of(1), Constant.of(1L << 40)));
  }
}

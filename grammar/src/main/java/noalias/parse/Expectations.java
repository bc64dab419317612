package noalias.parse;

import static noalias.parse.GoGrammar.*;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Vocabulary;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.ATNState;

/** Says in a Go programmer's words what the parser wanted where it failed. */
final class Expectations {
  static final String AFTER_DECLARATION = " after a declaration, expected ; or newline";
  static final String OUTSIDE_FUNCTION = " outside a function, expected func, type, var or const";

  private static final ATN NETWORK = GoGrammar.network();
  private static final Vocabulary VOCABULARY = GoGrammar.vocabulary();

  private Expectations() {}

  /** The end of the message, after "unexpected x". */
  static String at(int stateNumber, Tokens tokens, int index) {
    ATNState state = NETWORK.states.get(stateNumber);
    long wanted = 0;
    for (int kind : NETWORK.nextTokens(state, null).toArray()) {
      wanted |= 1L << kind;
    }
    int rule = state.ruleIndex;
    int before = index == 0 ? SEMICOLON : tokens.kinds[index - 1];
    int found = tokens.kinds[index];
    if (rule == RULE_sourceFile) {
      return inFile(wanted, found);
    }
    if (found == TYPE && before == LPAREN && tokens.kinds[index - 2] == DOT) {
      return ", expected a type; .(type) can only end the header of a switch";
    }
    if ((wanted & ~Tokens.CLOSERS) == 0) {
      return unclosedList(rule, spell(wanted), before);
    }
    if (rule == RULE_arguments || (rule == RULE_call && Tokens.in(wanted, DOT))) {
      return ", expected ( since go and defer take a function call";
    }
    if (rule == RULE_ifStatement && before != ELSE && wanted == 1L << SEMICOLON) {
      return ", expected ; and a condition; an assignment is not a condition";
    }
    return ", expected " + phrase(rule, wanted, before);
  }

  private static String inFile(long wanted, int found) {
    if (wanted == 1L << PACKAGE) {
      return ", expected the package clause";
    }
    if (wanted == 1L << IDENTIFIER) {
      return ", expected the package's name";
    }
    if (wanted == 1L << SEMICOLON) {
      return AFTER_DECLARATION;
    }
    return found == IMPORT ? "; imports must come before other declarations" : OUTSIDE_FUNCTION;
  }

  private static String unclosedList(int rule, String closer, int before) {
    boolean atItem = before == SEMICOLON || before == COMMA || Tokens.in(Tokens.OPENERS, before);
    String commas = ", expected " + (atItem ? "another item or " : "a comma or ") + closer;
    String lines = ", expected " + (atItem ? "another item or " : "; or newline or ") + closer;
    return switch (rule) {
      case RULE_arguments -> " in an argument list" + commas;
      case RULE_parameters -> " in a parameter list" + commas;
      case RULE_typeParameters -> " in a type parameter list" + commas;
      case RULE_typeArguments -> " in a type argument list" + commas;
      case RULE_literalValue -> " in a composite literal" + commas;
      case RULE_receiver -> " in a receiver, expected )";
      case RULE_structType -> " in a struct type" + lines;
      case RULE_interfaceType -> " in an interface type" + lines;
      case RULE_declaration, RULE_importDeclaration -> " in a group of declarations" + lines;
      case RULE_block, RULE_cases, RULE_select -> {
        if (before == LBRACE && rule != RULE_block) {
          yield ", expected case or default or }";
        }
        yield atItem || before == COLON
            ? ", expected a statement or }"
            : " at the end of a statement, expected ; or newline or }";
      }
      default -> ", expected " + closer;
    };
  }

  private static String phrase(int rule, long wanted, int before) {
    if (rule == RULE_importSpec || rule == RULE_importDeclaration) {
      return "an import path in quotes";
    }
    if (Tokens.in(wanted, INT)) {
      return rule == RULE_ifStatement ? "a condition" : "an expression";
    }
    if (Tokens.in(wanted, MAP)) {
      return rule == RULE_varSpec ? "a type or =" : "a type";
    }
    if (before == DOT || rule == RULE_declaration) {
      return "a name";
    }
    return spell(wanted);
  }

  private static String spell(long kinds) {
    List<String> spellings = new ArrayList<>();
    for (int kind = 1; kind < ILLEGAL; kind++) {
      String quoted = VOCABULARY.getLiteralName(kind);
      if (Tokens.in(kinds, kind) && (quoted != null || kind == IDENTIFIER)) {
        String spelling = quoted == null ? "a name" : quoted.substring(1, quoted.length() - 1);
        spellings.add(kind == COMMA ? "a comma" : spelling);
      }
    }
    return String.join(" or ", spellings);
  }
}

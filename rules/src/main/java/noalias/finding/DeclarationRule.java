package noalias.finding;

import java.util.List;

/** A rule that reports at any node of a function, or of a package-level variable's value. */
public interface DeclarationRule extends Rule {
  /** Make each finding with {@link DeclarationContext#finding}. */
  List<Finding> check(DeclarationContext declaration);
}

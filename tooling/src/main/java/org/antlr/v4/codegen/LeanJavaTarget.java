package org.antlr.v4.codegen.target;

import org.antlr.v4.codegen.CodeGenerator;

/**
 * Java, written with the templates of {@code LeanJava.stg}. The file is not in its package's
 * folder, since many tools take any folder named "target" for Maven's output and leave it out.
 */
public final class LeanJavaTarget extends JavaTarget {
  public LeanJavaTarget(CodeGenerator generator) {
    super(generator);
  }
}

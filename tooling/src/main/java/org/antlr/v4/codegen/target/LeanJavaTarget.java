package org.antlr.v4.codegen.target;

import org.antlr.v4.codegen.CodeGenerator;

/** Java, written with the templates of {@code LeanJava.stg}. */
public final class LeanJavaTarget extends JavaTarget {
  public LeanJavaTarget(CodeGenerator generator) {
    super(generator);
  }
}

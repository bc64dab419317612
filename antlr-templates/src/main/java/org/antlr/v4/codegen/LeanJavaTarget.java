package org.antlr.v4.codegen.target;

import org.antlr.v4.codegen.CodeGenerator;
import org.antlr.v4.codegen.Decisions;
import org.antlr.v4.codegen.model.Parser;
import org.stringtemplate.v4.STGroup;

/**
 * Java, written with the templates of {@code LeanJava.stg}. The file is not in its package's
 * folder, since many tools take any folder named "target" for Maven's output and leave it out.
 */
public final class LeanJavaTarget extends JavaTarget {
  public LeanJavaTarget(CodeGenerator generator) {
    super(generator);
  }

  @Override
  protected STGroup loadTemplates() {
    STGroup templates = super.loadTemplates();
    templates.registerModelAdaptor(Parser.class, new Decisions());
    return templates;
  }
}

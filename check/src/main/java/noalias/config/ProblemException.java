package noalias.config;

/** A problem with which checking cannot go on, such as a configuration that makes no sense. */
public final class ProblemException extends RuntimeException {
  private final Problem problem;

  public ProblemException(Problem problem) {
    super(problem.message());
    this.problem = problem;
  }

  public ProblemException(String message) {
    this(Problem.of(message));
  }

  public Problem problem() {
    return problem;
  }
}

package noalias.git;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import noalias.check.NewCode;
import noalias.load.disk.Disk;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/** Compares each file in the work tree that holds it, which may be a submodule's. */
final class WorkTrees implements NewCode {
  /** {@code base} is null if all of the tree is new. */
  private record WorkTree(Git git, @Nullable String base, Changes changes) {}

  private static final String SUBMODULE_MODE = "160000 ";

  private final Baseline baseline;
  private final Map<String, String> environment;
  private final Map<Path, WorkTree> byRoot = new HashMap<>();
  private final @Nullable Path top;

  WorkTrees(Baseline baseline, Path workingDirectory, Map<String, String> environment) {
    this.baseline = baseline;
    this.environment = environment;
    Path directory = Disk.realOrSame(workingDirectory);
    Path root = Repository.find(directory);
    Git named = namedByEnvironment(directory, root);
    top = named == null ? root : named.directory();
    if (top != null) {
      Git git = named == null ? Git.at(top, environment) : named;
      byRoot.put(top, compare(git, baseline.resolve(git)));
    }
  }

  @Override
  public boolean touches(Path file) {
    return changesAround(file).touches(file);
  }

  @Override
  public BitSet newLines(SourceText text) {
    return changesAround(text.path()).newLines(text);
  }

  /**
   * A work tree that has no {@code .git} is known only by variables. A hook gets "." for it, which
   * is stale if the hook has changed directory, so a {@code .git} above then counts for more.
   */
  private @Nullable Git namedByEnvironment(Path directory, @Nullable Path found) {
    String gitDirectory = environment.get("GIT_DIR");
    String workTree = environment.get("GIT_WORK_TREE");
    if (gitDirectory == null
        || (found != null
            && (workTree == null || isGitDirectoryOf(found, gitDirectory, directory)))) {
      return null;
    }
    String shown = new Git(directory, environment).run("rev-parse", "--show-toplevel");
    Path root = Disk.realOrSame(Path.of(shown.substring(0, shown.length() - 1)));
    Map<String, String> absolute = new HashMap<>(Git.at(root, environment).environment());
    absolute.put("GIT_DIR", directory.resolve(gitDirectory).toString());
    absolute.put("GIT_WORK_TREE", root.toString());
    return new Git(root, absolute);
  }

  private boolean isGitDirectoryOf(Path root, String gitDirectory, Path directory) {
    Path own = Path.of(Git.at(root, environment).run("rev-parse", "--absolute-git-dir").strip());
    return Disk.isSame(own, directory.resolve(gitDirectory))
        || Disk.isSame(own, root.resolve(gitDirectory));
  }

  private synchronized Changes changesAround(Path file) {
    Path root = rootAround(Disk.parent(Repository.real(file)));
    if (root == null && top == null) {
      throw baseline.failure(file + " is not in a git repository");
    }
    return root == null ? Changes.NONE : treeAt(root).changes;
  }

  private @Nullable Path rootAround(Path directory) {
    Path root = Repository.find(directory);
    return top != null && directory.startsWith(top) && (root == null || !root.startsWith(top))
        ? top
        : root;
  }

  private WorkTree treeAt(Path root) {
    WorkTree tree = byRoot.get(root);
    if (tree == null) {
      Git git = Git.at(root, environment);
      tree = compare(git, baseOf(git));
      byRoot.put(root, tree);
    }
    return tree;
  }

  /** A submodule's old code is the commit that the old superproject names. */
  private @Nullable String baseOf(Git git) {
    Path root = git.directory();
    Path outerRoot = top != null && root.startsWith(top) ? rootAround(Disk.parent(root)) : null;
    if (outerRoot == null) {
      return baseline.resolve(git);
    }
    WorkTree outer = treeAt(outerRoot);
    String pathspec = ":(literal)" + Disk.slashed(outerRoot.relativize(root));
    if (!outer.git.run("ls-files", "--stage", "--", pathspec).startsWith(SUBMODULE_MODE)) {
      return baseline.resolve(git);
    }
    // For example "160000 commit ID<tab>path".
    String entry = outer.base == null ? "" : outer.git.run("ls-tree", outer.base, "--", pathspec);
    if (!entry.startsWith(SUBMODULE_MODE)) {
      return null;
    }
    String commit = entry.split("[ \t]", -1)[2];
    if (git.objectNamed(commit) == null) {
      throw baseline.failure(
          "the submodule " + root + " lacks its old commit " + commit + "; fetch that first");
    }
    return commit;
  }

  private static WorkTree compare(Git git, @Nullable String base) {
    return new WorkTree(git, base, base == null ? Changes.ALL : Changes.since(base, git));
  }
}

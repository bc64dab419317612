package noalias.profile.match;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import noalias.profile.pprof.HeapProfile;
import noalias.profile.pprof.PprofFunction;
import noalias.profile.pprof.Sample;
import noalias.profile.pprof.StackFrame;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.SyntaxException;
import noalias.types.LimitException;
import org.jspecify.annotations.Nullable;

/** Where the lines of one profile are in today's source. A declaration is read on demand. */
public final class LineMapping {
  /** To tell whose profile it is. */
  private static final int ENOUGH_LINES = 12;

  private final HeapProfile profile;
  final FunctionLookup lookup;
  private final Map<PprofFunction, Map<Integer, ProfiledLine>> byFunction = new LinkedHashMap<>();
  private final IdentityHashMap<StackFrame, ProfiledLine> byFrame = new IdentityHashMap<>();
  private final Map<SourceDeclaration, List<ProfiledLine>> byBody = new LinkedHashMap<>();
  private final Map<SourceDeclaration, Map<ProfiledLine, Integer>> aligned = new HashMap<>();
  private final Map<PprofFunction, Map<ProfiledLine, Integer>> alignedFunctions = new HashMap<>();

  public LineMapping(SourceIndex sourceIndex, HeapProfile profile) {
    this.profile = profile;
    this.lookup = new FunctionLookup(sourceIndex, profile.functions());
    for (Sample sample : profile.samples()) {
      add(sample);
    }
    for (Map.Entry<PprofFunction, Map<Integer, ProfiledLine>> lines : byFunction.entrySet()) {
      SourceDeclaration body = lookup.own(lines.getKey());
      if (body != null) {
        byBody.computeIfAbsent(body, unused -> new ArrayList<>()).addAll(lines.getValue().values());
      }
    }
  }

  private void add(Sample sample) {
    profiledLineOf(sample.leaf()).add(sample);
    PprofFunction callee = null;
    for (StackFrame frame : sample.stack()) {
      if (callee != null) {
        profiledLineOf(frame).callee = callee;
      }
      callee = frame.pprofFunction();
    }
  }

  ProfiledLine profiledLineOf(StackFrame frame) {
    ProfiledLine profiledLine = byFrame.get(frame);
    if (profiledLine == null) {
      profiledLine =
          byFunction
              .computeIfAbsent(frame.pprofFunction(), unused -> new LinkedHashMap<>())
              .computeIfAbsent(frame.line(), line -> new ProfiledLine(frame.pprofFunction(), line));
      byFrame.put(frame, profiledLine);
    }
    return profiledLine;
  }

  public HeapProfile profile() {
    return profile;
  }

  /**
   * Whether this is the profiled program: the checked packages still declare most of the functions
   * that the profile has of them, and most lines of those do what the profile says. It may also
   * have only tests, or other packages of their module.
   */
  public boolean isOfThisProgram() {
    int missing = 0;
    int found = 0;
    boolean beside = false;
    for (PprofFunction pprofFunction : byFunction.keySet()) {
      beside |= lookup.isBesideCheckedCode(pprofFunction);
      if (lookup.own(pprofFunction) != null) {
        found++;
      } else if (isGone(pprofFunction)) {
        missing++;
      }
    }
    return found == 0 ? beside && missing == 0 : (found >= missing || beside) && linesFit();
  }

  /** Two commands both have a main.main, but not the same calls and appends in it. */
  private boolean linesFit() {
    int telling = 0;
    int fitting = 0;
    for (Map.Entry<SourceDeclaration, List<ProfiledLine>> each : byBody.entrySet()) {
      if (telling >= ENOUGH_LINES) {
        break;
      }
      for (ProfiledLine profiledLine : each.getValue()) {
        if (profiledLine.isTelling()) {
          Integer line = align(each.getKey()).get(profiledLine);
          telling++;
          fitting +=
              line != null && profiledLine.fit(each.getKey().line(line)) >= ProfiledLine.MAY_FIT
                  ? 1
                  : 0;
        }
      }
    }
    return 2 * fitting >= telling;
  }

  /** Whether it was a function of a checked package, and is no more. */
  boolean isGone(PprofFunction pprofFunction) {
    return lookup.checkedPackageOf(pprofFunction) != null
        && lookup.own(pprofFunction) == null
        && !pprofFunction.isTest()
        && !pprofFunction.isMadeByTheToolchain();
  }

  /** The code that a frame in this declaration stands for, if any does. */
  @Nullable CodeLine lineOf(StackFrame frame, SourceDeclaration body) {
    if (!alignedFunctions.containsKey(frame.pprofFunction())) {
      // A library's declaration is aligned for each of its shapes and literals alone.
      List<ProfiledLine> alone =
          List.copyOf(byFunction.getOrDefault(frame.pprofFunction(), Map.of()).values());
      alignedFunctions.put(
          frame.pprofFunction(), byBody.containsKey(body) ? align(body) : align(body, alone));
    }
    Integer line = alignedFunctions.get(frame.pprofFunction()).get(profiledLineOf(frame));
    return line == null ? null : body.line(line);
  }

  /** The files of other packages, as found on this machine, whose appends may have allocated. */
  Set<Path> libraryFiles() {
    Set<Path> files = new TreeSet<>();
    for (Sample sample : byBody.isEmpty() ? List.<Sample>of() : profile.samples()) {
      SourceDeclaration body =
          lookup.anywhere(sample.leaf().pprofFunction(), byBody.keySet().iterator().next());
      if (body != null && !body.isChecked() && body.outline().mayHoldSites()) {
        files.add(body.text().path());
      }
    }
    return files;
  }

  /** Where an operand at a place of the sample's stack is held. */
  public HolderSearch holderOf(Expr operand, SourceCall place, Sample sample) {
    List<StackFrame> stack = sample.stack();
    int depth = 0;
    while (depth < stack.size() && lookup.own(stack.get(depth).pprofFunction()) != place.body()) {
      depth++;
    }
    return HolderSearch.follow(place, operand, stack, depth, this);
  }

  /** Whether it is of a checked package, or a test. */
  boolean isOwn(PprofFunction pprofFunction) {
    return pprofFunction.isTest() || lookup.checkedPackageOf(pprofFunction) != null;
  }

  /** What was allocated on the line where a node of a checked declaration starts. */
  public List<Sample> samplesAt(SourceDeclaration body, Node node) {
    List<Sample> samples = new ArrayList<>();
    for (Map.Entry<ProfiledLine, Integer> line : align(body).entrySet()) {
      if (line.getValue() == body.lineOf(node.start())) {
        samples.addAll(line.getKey().samples);
      }
    }
    return samples;
  }

  private Map<ProfiledLine, Integer> align(SourceDeclaration body) {
    return aligned.computeIfAbsent(body, own -> align(own, byBody.getOrDefault(own, List.of())));
  }

  private static Map<ProfiledLine, Integer> align(
      SourceDeclaration body, List<ProfiledLine> profiledLines) {
    try {
      return profiledLines.isEmpty() ? Map.of() : LineAlignment.of(body, profiledLines);
    } catch (SyntaxException | LimitException unreadable) {
      // Checking its file says so, and its bytes count as not placed.
      return Map.of();
    }
  }
}

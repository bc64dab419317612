package noalias.join;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import noalias.profile.HeapProfile;
import noalias.profile.Routine;
import noalias.profile.Sample;
import noalias.profile.StackFrame;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.SyntaxException;
import noalias.types.LimitException;
import org.jspecify.annotations.Nullable;

/** Where the lines of one profile are in today's source. A declaration is read on demand. */
public final class Placement {
  /** To tell whose profile it is. */
  private static final int ENOUGH_LINES = 12;

  private final HeapProfile profile;
  final Routines routines;
  private final Map<Routine, Map<Integer, Sighting>> byRoutine = new LinkedHashMap<>();
  private final IdentityHashMap<StackFrame, Sighting> byFrame = new IdentityHashMap<>();
  private final Map<Body, List<Sighting>> byBody = new LinkedHashMap<>();
  private final Map<Body, Map<Sighting, Integer>> aligned = new HashMap<>();
  private final Map<Routine, Map<Sighting, Integer>> alignedRoutines = new HashMap<>();

  public Placement(Codebase codebase, HeapProfile profile) {
    this.profile = profile;
    this.routines = new Routines(codebase, profile.routines());
    for (Sample sample : profile.samples()) {
      sight(sample);
    }
    for (Map.Entry<Routine, Map<Integer, Sighting>> lines : byRoutine.entrySet()) {
      Body body = routines.own(lines.getKey());
      if (body != null) {
        byBody.computeIfAbsent(body, unused -> new ArrayList<>()).addAll(lines.getValue().values());
      }
    }
  }

  private void sight(Sample sample) {
    sightingOf(sample.leaf()).add(sample);
    Routine callee = null;
    for (StackFrame frame : sample.stack()) {
      if (callee != null) {
        sightingOf(frame).callee = callee;
      }
      callee = frame.routine();
    }
  }

  Sighting sightingOf(StackFrame frame) {
    Sighting sighting = byFrame.get(frame);
    if (sighting == null) {
      sighting =
          byRoutine
              .computeIfAbsent(frame.routine(), unused -> new LinkedHashMap<>())
              .computeIfAbsent(frame.line(), line -> new Sighting(frame.routine(), line));
      byFrame.put(frame, sighting);
    }
    return sighting;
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
    for (Routine routine : byRoutine.keySet()) {
      beside |= routines.isBesideCheckedCode(routine);
      if (routines.own(routine) != null) {
        found++;
      } else if (isGone(routine)) {
        missing++;
      }
    }
    return found == 0 ? beside && missing == 0 : (found >= missing || beside) && linesFit();
  }

  /** Two commands both have a main.main, but not the same calls and appends in it. */
  private boolean linesFit() {
    int telling = 0;
    int fitting = 0;
    for (Map.Entry<Body, List<Sighting>> each : byBody.entrySet()) {
      if (telling >= ENOUGH_LINES) {
        break;
      }
      for (Sighting sighting : each.getValue()) {
        if (sighting.isTelling()) {
          Integer line = align(each.getKey()).get(sighting);
          telling++;
          fitting +=
              line != null && sighting.fit(each.getKey().line(line)) >= Sighting.MAY_FIT ? 1 : 0;
        }
      }
    }
    return 2 * fitting >= telling;
  }

  /** Whether it was a function of a checked package, and is no more. */
  boolean isGone(Routine routine) {
    return routines.checkedPackageOf(routine) != null
        && routines.own(routine) == null
        && !routine.isTest()
        && !routine.isMadeByTheToolchain();
  }

  /** The code that a frame in this declaration stands for, if any does. */
  @Nullable CodeLine lineOf(StackFrame frame, Body body) {
    if (!alignedRoutines.containsKey(frame.routine())) {
      // A library's declaration is aligned for each of its shapes and literals alone.
      List<Sighting> alone =
          List.copyOf(byRoutine.getOrDefault(frame.routine(), Map.of()).values());
      alignedRoutines.put(
          frame.routine(), byBody.containsKey(body) ? align(body) : align(body, alone));
    }
    Integer line = alignedRoutines.get(frame.routine()).get(sightingOf(frame));
    return line == null ? null : body.line(line);
  }

  /** The files of other packages, as found on this machine, whose appends may have allocated. */
  public Set<Path> libraryFiles() {
    Set<Path> files = new TreeSet<>();
    for (Sample sample : byBody.isEmpty() ? List.<Sample>of() : profile.samples()) {
      Body body = routines.anywhere(sample.leaf().routine(), byBody.keySet().iterator().next());
      if (body != null && !body.isChecked() && body.outline().mayHoldSites()) {
        files.add(body.text().path());
      }
    }
    return files;
  }

  /** Where an operand at a place of the sample's stack is held. */
  public Trail trailOf(Expr operand, CallPlace place, Sample sample) {
    List<StackFrame> stack = sample.stack();
    int depth = 0;
    while (depth < stack.size() && routines.own(stack.get(depth).routine()) != place.body()) {
      depth++;
    }
    return Trail.follow(place, operand, stack, depth, this);
  }

  /** Whether it is of a checked package, or a test. */
  boolean isOwn(Routine routine) {
    return routine.isTest() || routines.checkedPackageOf(routine) != null;
  }

  /** What was allocated on the line where a node of a checked declaration starts. */
  public List<Sample> samplesAt(Body body, Node node) {
    List<Sample> samples = new ArrayList<>();
    for (Map.Entry<Sighting, Integer> line : align(body).entrySet()) {
      if (line.getValue() == body.lineOf(node.start())) {
        samples.addAll(line.getKey().samples);
      }
    }
    return samples;
  }

  private Map<Sighting, Integer> align(Body body) {
    return aligned.computeIfAbsent(body, own -> align(own, byBody.getOrDefault(own, List.of())));
  }

  private static Map<Sighting, Integer> align(Body body, List<Sighting> sightings) {
    try {
      return sightings.isEmpty() ? Map.of() : Alignment.of(body, sightings);
    } catch (SyntaxException | LimitException unreadable) {
      // Checking its file says so, and its bytes count as not placed.
      return Map.of();
    }
  }
}

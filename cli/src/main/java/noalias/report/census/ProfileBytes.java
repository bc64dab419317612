package noalias.report.census;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import noalias.profile.match.ArraySample;
import noalias.profile.match.Hotspot;
import noalias.site.AppendSite;
import noalias.site.CauseKind;
import noalias.site.DeclarationSites;
import noalias.site.FileSites;
import noalias.site.Site;
import noalias.site.Verdict;

/** What a heap profile shows of the appends of a file, a package or a whole run, in bytes. */
public final class ProfileBytes {
  private final List<AppendBytes> weights = new ArrayList<>();

  /** A hotspot that is no append of the file is a call of a library. */
  public static ProfileBytes of(FileSites file, List<Hotspot> hotspots) {
    Map<Integer, CompiledForms> appends = new HashMap<>();
    for (DeclarationSites declaration : file.declarations()) {
      for (Site site : declaration.sites()) {
        if (site instanceof AppendSite append) {
          appends.put(site.offset(), new CompiledForms(append, declaration.copies()));
        }
      }
    }
    ProfileBytes all = new ProfileBytes();
    for (Hotspot hotspot : hotspots) {
      CompiledForms forms = appends.get(hotspot.place().start());
      for (ArraySample arrays : hotspot.arraySamples()) {
        all.weights.add(forms == null ? AppendBytes.inLibrary(arrays) : forms.weigh(arrays));
      }
    }
    return all;
  }

  void add(ProfileBytes other) {
    weights.addAll(other.weights);
  }

  long bytes() {
    return sum(AppendBytes::bytes);
  }

  long outgrown() {
    return sum(AppendBytes::outgrown);
  }

  long outgrown(Verdict verdict) {
    return sum(weight -> weight.verdict() == verdict ? weight.outgrown() : 0);
  }

  long bytesBlockedBy(CauseKind kind) {
    return sum(weight -> weight.causes().contains(kind) ? weight.bytes() : 0);
  }

  long outgrownBlockedBy(CauseKind kind) {
    return sum(weight -> weight.causes().contains(kind) ? weight.outgrown() : 0);
  }

  long outgrownBlockedOnlyBy(CauseKind kind) {
    return sum(weight -> weight.blockedOnlyBy(Set.of(kind)) ? weight.outgrown() : 0);
  }

  /** By a toolchain that frees as today's does. */
  long saved() {
    return savedWithout(Set.of());
  }

  long savedIf(CompilerChange change) {
    return savedWithout(change.lifted());
  }

  /** A freed array saves the next allocation of its size, so the last of each size saves none. */
  private long savedWithout(Set<CauseKind> lifted) {
    Map<Long, Double> freed = new HashMap<>();
    for (AppendBytes weight : weights) {
      if (weight.isFreedWithout(lifted)) {
        freed.merge(weight.size(), weight.outgrown(), Double::sum);
      }
    }
    double saved = 0;
    for (Map.Entry<Long, Double> size : freed.entrySet()) {
      saved += Math.max(0, size.getValue() - size.getKey());
    }
    return Math.round(saved);
  }

  private long sum(ToDoubleFunction<AppendBytes> figure) {
    double sum = 0;
    for (AppendBytes weight : weights) {
      sum += figure.applyAsDouble(weight);
    }
    return Math.round(sum);
  }
}

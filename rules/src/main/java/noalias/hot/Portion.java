package noalias.hot;

import noalias.join.Growing;
import noalias.ladder.Ladder;
import noalias.profile.Sample;

/** A sample whose objects are arrays of a slice, and the ladder that they are a rung of. */
public record Portion(Sample sample, Growing growing, GrowingSlice slice, Ladder ladder) {
  /** The sample's, without what its line allocated for the elements. */
  public double objects() {
    return sample.objects() * ladder.ownShare(sample.size());
  }

  public double bytes() {
    return sample.bytes() * ladder.ownShare(sample.size());
  }

  /** The bytes in arrays that a larger one replaced. */
  public double outgrown() {
    return sample.bytes() * ladder.outgrownShare(sample.size());
  }
}

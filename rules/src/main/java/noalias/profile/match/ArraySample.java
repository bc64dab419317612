package noalias.profile.match;

import noalias.profile.growth.SizeHistogram;
import noalias.profile.pprof.Sample;

/**
 * A sample whose objects are arrays of a slice, and the histogram that they are a bucket of.
 *
 * @param outgrownShare the share of its objects that a larger array replaced
 */
public record ArraySample(
    Sample sample,
    AllocationSite growing,
    ProfiledSlice slice,
    SizeHistogram histogram,
    double outgrownShare) {
  /** The sample's, without what its line allocated for the elements. */
  public double objects() {
    return sample.objects() * histogram.ownShare(sample.size());
  }

  public double bytes() {
    return sample.bytes() * histogram.ownShare(sample.size());
  }

  /** The bytes in arrays that a larger one replaced. */
  public double outgrown() {
    return sample.bytes() * outgrownShare;
  }
}

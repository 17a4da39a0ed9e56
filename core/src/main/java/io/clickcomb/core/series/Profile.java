package io.clickcomb.core.series;

/** The running mean and sample variance of a key's values, by Welford's method. */
public final class Profile {
  private long count;
  private double mean;
  private double squares;

  public Profile(long count, double mean, double variance) {
    this.count = count;
    this.mean = mean;
    this.squares = variance * Math.max(0, count - 1);
  }

  /** Whether the value is far from those added so far. It is the rule of outliers.hql. */
  public boolean isOutlier(double value, int minEvents, double threshold) {
    return count >= Math.max(2, minEvents)
        && Math.abs(value - mean) > threshold * Math.sqrt(variance());
  }

  public void add(double value) {
    double distance = value - mean;
    mean += distance / (double) ++count;
    squares += distance * (value - mean);
  }

  public long count() {
    return count;
  }

  public double mean() {
    return mean;
  }

  public double variance() {
    return count < 2 ? 0 : squares / (double) (count - 1);
  }
}

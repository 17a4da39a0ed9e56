package io.clickcomb.cli.model;

/** Days of a log with no long gap between them. The times are of its first and last request. */
public record Stretch(long firstMillis, long lastMillis, long requests) {
  public Stretch plus(Stretch other) {
    return new Stretch(
        Math.min(firstMillis, other.firstMillis),
        Math.max(lastMillis, other.lastMillis),
        requests + other.requests);
  }

  public boolean meets(Period period) {
    return firstMillis < period.until() && lastMillis >= period.since();
  }
}

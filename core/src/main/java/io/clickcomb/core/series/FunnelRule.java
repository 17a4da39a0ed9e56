package io.clickcomb.core.series;

import io.clickcomb.core.option.Durations;
import io.clickcomb.core.option.Options;
import io.clickcomb.core.time.EpochUnit;
import java.time.Duration;

/** A funnel's options. */
public final class FunnelRule {
  /** A row's steps are the bits of an int. */
  public static final int MOST_STEPS = 32;

  final long withinMicros;
  private final EpochUnit unit;

  public FunnelRule(String text) {
    Options options = Options.parse(text, "within", "unit");
    withinMicros =
        Durations.micros(options.get("within", Durations::parse).orElse(Duration.ofHours(1)));
    unit = EpochUnit.of(options);
  }

  public EpochUnit unit() {
    return unit;
  }
}

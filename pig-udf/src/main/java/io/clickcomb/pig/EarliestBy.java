package io.clickcomb.pig;

import org.apache.pig.data.DataByteArray;

/** The value at the least order. See {@link LatestBy}. */
public final class EarliestBy extends Aggregate<DataByteArray> {
  public EarliestBy() {
    super(new ExtremeFold(/* latest= */ false));
  }

  /** For Pig. */
  public static final class Intermediate extends Combining {
    public Intermediate() {
      super(new ExtremeFold(/* latest= */ false));
    }
  }

  /** For Pig. */
  public static final class Final extends Finishing<DataByteArray> {
    public Final() {
      super(new ExtremeFold(/* latest= */ false));
    }
  }
}

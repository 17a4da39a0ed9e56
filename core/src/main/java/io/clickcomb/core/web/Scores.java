package io.clickcomb.core.web;

import io.clickcomb.core.text.ByteRange;
import org.apache.commons.codec.digest.MurmurHash3;

/** Spreads keys evenly and repeatably. Users store its results, so the hash may never change. */
public final class Scores {
  private Scores() {}

  /** From 0 to 99. */
  public static int of(ByteRange key) {
    return Integer.remainderUnsigned(
        MurmurHash3.hash32x86(key.bytes(), key.from(), key.length(), 0), 100);
  }
}

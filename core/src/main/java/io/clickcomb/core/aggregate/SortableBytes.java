package io.clickcomb.core.aggregate;

import io.clickcomb.core.text.ByteRange;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Values written so that their bytes sort as they do. */
public enum SortableBytes implements Values<ByteRange> {
  VALUES;

  @Override
  public int compare(ByteRange left, ByteRange right) {
    return left.compareWith(right);
  }

  @Override
  public ByteRange keep(ByteRange value, @Nullable ByteRange spare) {
    if (spare == null || spare.bytes().length < value.length()) {
      return ByteRange.of(value.copy());
    }
    System.arraycopy(value.bytes(), value.from(), spare.bytes(), 0, value.length());
    return spare.narrow(0, value.length());
  }

  @Override
  public void write(DataOutput out, ByteRange value) throws IOException {
    Wire.writeCount(out, value.length());
    out.write(value.bytes(), value.from(), value.length());
  }

  @Override
  public ByteRange read(DataInput in) throws IOException {
    return ByteRange.of(Wire.readBytes(in));
  }

  @Override
  public int estimateBytes(ByteRange value) {
    return 48 + value.bytes().length;
  }
}

package io.clickcomb.hive.incremental;

import java.nio.ByteBuffer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.jspecify.annotations.Nullable;

/** The numbers of a {@code #b} mapping, as HBase's Bytes class writes them. */
@SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
enum FixedWidth {
  BOOLEAN(1, in -> in.get() != 0, (out, value) -> out.put((byte) ((Boolean) value ? -1 : 0))),
  BYTE(1, ByteBuffer::get, (out, value) -> out.put((Byte) value)),
  SHORT(2, ByteBuffer::getShort, (out, value) -> out.putShort((Short) value)),
  INT(4, ByteBuffer::getInt, (out, value) -> out.putInt((Integer) value)),
  LONG(8, ByteBuffer::getLong, (out, value) -> out.putLong((Long) value)),
  FLOAT(4, ByteBuffer::getFloat, (out, value) -> out.putFloat((Float) value)),
  DOUBLE(8, ByteBuffer::getDouble, (out, value) -> out.putDouble((Double) value));

  private final int width;
  private final Function<ByteBuffer, Object> reader;
  private final BiFunction<ByteBuffer, Object, ByteBuffer> writer;

  FixedWidth(
      int width,
      Function<ByteBuffer, Object> reader,
      BiFunction<ByteBuffer, Object, ByteBuffer> writer) {
    this.width = width;
    this.reader = reader;
    this.writer = writer;
  }

  /** Null for a type that is text either way. */
  static @Nullable FixedWidth of(PrimitiveCategory category) {
    return Stream.of(values())
        .filter(each -> each.name().equals(category.name()))
        .findAny()
        .orElse(null);
  }

  @Nullable Object decode(byte[] bytes) {
    return bytes.length == width ? reader.apply(ByteBuffer.wrap(bytes)) : null;
  }

  byte[] encode(Object value) {
    return writer.apply(ByteBuffer.allocate(width), value).array();
  }
}

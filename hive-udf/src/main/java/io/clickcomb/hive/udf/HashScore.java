package io.clickcomb.hive.udf;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaIntObjectInspector;

import io.clickcomb.core.text.ByteRange;
import io.clickcomb.core.web.Scores;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** The function {@code hash_score}. */
@Description(
    name = "hash_score",
    value = HashScore.USAGE + " - a repeatable, evenly spread score from 0 to 99",
    extended = "Example:\n  SELECT count(*) FROM logs WHERE hash_score(ip) < 10;")
@SuppressWarnings("NullAway.Init") // Hive calls initialize first.
public final class HashScore extends RowFunction {
  static final String USAGE = "hash_score(key)";

  private transient TextArgument key;

  public HashScore() {
    super(USAGE);
  }

  @Override
  ObjectInspector bind(Arguments arguments) throws UDFArgumentException {
    key = arguments.expect(1, 1).key(0, "key");
    return javaIntObjectInspector;
  }

  @Override
  @Nullable Object apply(DeferredObject[] row) throws HiveException {
    ByteRange text = key.read(row[0].get());
    return text == null ? null : Scores.of(text);
  }
}

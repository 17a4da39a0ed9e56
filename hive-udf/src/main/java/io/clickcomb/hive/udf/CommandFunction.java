package io.clickcomb.hive.udf;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaStringObjectInspector;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.Objects;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** A function that acts once, on the connection that calls it. Its arguments are strings. */
@UDFType(deterministic = false, stateful = true)
@SuppressWarnings("NullAway.Init") // Hive calls initialize first.
abstract class CommandFunction extends RowFunction {
  private final int least;
  private final int most;
  private transient TextArgument[] texts;

  CommandFunction(String usage, int least, int most) {
    super(usage);
    this.least = least;
    this.most = most;
  }

  /** Returns a line for the user. An argument that is left out or null is empty. */
  abstract Object run(SessionState connection, String[] arguments)
      throws IOException, HiveException;

  @Override
  final ObjectInspector bind(Arguments arguments) throws UDFArgumentException {
    texts = new TextArgument[arguments.expect(least, most).count()];
    for (int i = 0; i < texts.length; i++) {
      texts[i] = arguments.string(i, "text");
    }
    return resultInspector();
  }

  ObjectInspector resultInspector() {
    return javaStringObjectInspector;
  }

  @Override
  final Object apply(DeferredObject[] row) throws HiveException {
    if (SessionState.get() == null) {
      throw new IllegalArgumentException(
          "it must run in the connection, not in a task. Call it in a SELECT of its own, with hive.fetch.task.conversion=more.");
    }
    String[] arguments = new String[most];
    for (int i = 0; i < most; i++) {
      arguments[i] =
          i < texts.length ? Objects.toString(texts[i].readString(row[i].get()), "") : "";
    }
    try {
      return run(SessionState.get(), arguments);
    } catch (IOException e) {
      // Hive shows the innermost message, which should name the function.
      throw new IllegalArgumentException(
          e instanceof FileSystemException ? e.toString() : e.getMessage());
    }
  }
}

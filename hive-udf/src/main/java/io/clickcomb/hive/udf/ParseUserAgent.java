package io.clickcomb.hive.udf;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaBooleanObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaStringObjectInspector;

import io.clickcomb.core.web.UserAgents;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** The function {@code parse_user_agent}. */
@Description(
    name = "parse_user_agent",
    value =
        ParseUserAgent.USAGE + " - browser, browser_version, os, device and is_bot, as a struct",
    extended = "Example:\n  SELECT parse_user_agent(user_agent).browser FROM logs;")
@SuppressWarnings("NullAway.Init") // Hive calls initialize first.
public final class ParseUserAgent extends RowFunction {
  static final String USAGE = "parse_user_agent(agent)";

  private transient TextArgument agent;

  public ParseUserAgent() {
    super(USAGE);
  }

  @Override
  ObjectInspector bind(Arguments arguments) throws UDFArgumentException {
    agent = arguments.expect(1, 1).string(0, "agent");
    Struct result = new Struct();
    for (String name : UserAgents.FIELDS) {
      result.field(
          name, name.equals("is_bot") ? javaBooleanObjectInspector : javaStringObjectInspector);
    }
    return result.inspector();
  }

  @Override
  @Nullable Object apply(DeferredObject[] row) throws HiveException {
    String text = agent.readString(row[0].get());
    return text == null ? null : UserAgents.describe(text);
  }
}

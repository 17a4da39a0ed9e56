package io.clickcomb.hive.udf;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaBooleanObjectInspector;

import io.clickcomb.core.web.Pages;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** The function {@code is_page}. */
@Description(
    name = "is_page",
    value = IsPage.USAGE + " - false for images, styles, scripts and fonts",
    extended = "Example:\n  SELECT count(*) FROM logs WHERE is_page(path);")
@SuppressWarnings("NullAway.Init") // Hive calls initialize first.
public final class IsPage extends RowFunction {
  static final String USAGE = "is_page(path)";

  private transient TextArgument path;

  public IsPage() {
    super(USAGE);
  }

  @Override
  ObjectInspector bind(Arguments arguments) throws UDFArgumentException {
    path = arguments.expect(1, 1).string(0, "path");
    return javaBooleanObjectInspector;
  }

  @Override
  @Nullable Object apply(DeferredObject[] row) throws HiveException {
    String text = path.readString(row[0].get());
    return text == null ? null : Pages.isPage(text);
  }
}

package io.clickcomb.hive.udf;

import static java.util.stream.Collectors.toList;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableStringObjectInspector;

import io.clickcomb.core.series.FirstPages;
import io.clickcomb.core.text.ByteRange;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.io.Text;

/** The aggregate {@code click_path}. */
@Description(
    name = "click_path",
    value = ClickPath.USAGE + " - the first pages, in order",
    extended =
        "Options: limit=100.\nExample:\n  SELECT ip, click_path(ts, path, 'limit=5') FROM logs GROUP BY ip;")
public final class ClickPath extends Aggregate {
  static final String USAGE = "click_path(order, page [, options])";

  public ClickPath() {
    super(USAGE);
  }

  @Override
  GenericUDAFEvaluator evaluator(Arguments arguments) throws UDFArgumentException {
    String options = arguments.expect(2, 3).options(2, "limit=100");
    return new Evaluator(arguments.checked(() -> FirstPages.limit(options)));
  }

  @SuppressWarnings({"serial", "NullAway.Init"}) // Hive calls bind before add.
  private static final class Evaluator extends MergingEvaluator<FirstPages> {
    private final int limit;
    private transient SortableArgument order;
    private transient TextArgument page;

    Evaluator(int limit) {
      super(USAGE);
      this.limit = limit;
    }

    @Override
    ObjectInspector open() {
      return ObjectInspectorFactory.getStandardListObjectInspector(writableStringObjectInspector);
    }

    @Override
    void bind(Arguments arguments) throws UDFArgumentException {
      order = arguments.order(0);
      page = arguments.key(1, "page");
    }

    @Override
    FirstPages newState() {
      return new FirstPages(limit);
    }

    @Override
    void add(FirstPages state, Object[] row) {
      ByteRange name = page.read(row[1]);
      if (row[0] != null && name != null) {
        state.add(order.read(row[0]), name);
      }
    }

    @Override
    Object result(FirstPages state) {
      return state.pages().stream().map(Text::new).collect(toList());
    }
  }
}

package io.clickcomb.hive.incremental;

import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.option.Options;
import io.clickcomb.hive.serde.AccessLogSerDe;
import io.clickcomb.hive.serde.LogLineText;
import io.clickcomb.incremental.source.TableSettings;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.util.ReflectionUtils;

/** Hands text lines to the SerDe that {@code source.serde} names. */
final class LineCodec implements RowCodec {
  private final AbstractSerDe serde;
  private final LogLineText text = new LogLineText();

  LineCodec(Configuration conf, Properties table) throws SerDeException {
    TableSettings settings = TableSettings.of(table);
    for (String unsupported : new String[] {"skip.header.line.count", "skip.footer.line.count"}) {
      if (settings.get(unsupported) != null) {
        throw new IllegalArgumentException(
            unsupported
                + " cannot be used, since one task reads many files. Leave those lines out with WHERE.");
      }
    }
    // Read only so that a bad value fails when the table is made.
    settings.get("source.rotating", Options::flag, false);
    serde = settings.get("source.serde", name -> create(name, conf), new AccessLogSerDe());
    serde.initialize(conf, table, null);
  }

  private static AbstractSerDe create(String name, Configuration conf) {
    try {
      return ReflectionUtils.newInstance(
          Class.forName(name, true, Thread.currentThread().getContextClassLoader())
              .asSubclass(AbstractSerDe.class),
          conf);
    } catch (ClassNotFoundException | ClassCastException e) {
      throw new IllegalArgumentException(
          "there is no SerDe class " + name + ". Give its full name, and add its jar.");
    }
  }

  @Override
  public ObjectInspector inspector() throws SerDeException {
    return serde.getObjectInspector();
  }

  @Override
  public Object decode(SourceRow row) throws SerDeException {
    return decode(row.as(LogLine.class));
  }

  private Object decode(LogLine line) throws SerDeException {
    text.setLine(line);
    return serde.deserialize(text);
  }

  /**
   * Decodes a Kafka message as one line. Unlike in a file, a line break at its end or a NUL at its
   * start is kept.
   */
  Object decodeMessage(byte[] message, LogLine line) throws SerDeException {
    return serde instanceof AccessLogSerDe
        ? decode(line.set(message, 0, message.length))
        : serde.deserialize(new Text(message));
  }
}

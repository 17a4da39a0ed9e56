package io.clickcomb.hive.serde;

import io.clickcomb.core.log.LogLine;
import io.clickcomb.hadoop.LogSplitReader;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.RecordReader;

/** A split's lines, one at a time. */
final class LineRecords implements RecordReader<LongWritable, Text> {
  private final LogSplitReader lines;

  private int headerLines;

  /**
   * Hive drops a table's header lines by their number, so it must be given those that are comments
   * too.
   */
  LineRecords(LogSplitReader lines, int headerLines) {
    this.headerLines = headerLines;
    this.lines = lines;
  }

  @Override
  public boolean next(LongWritable offset, Text value) throws IOException {
    LogLine line = headerLines > 0 ? lines.nextToSkip() : lines.next();
    headerLines = Math.max(0, headerLines - 1);
    if (line != null) {
      offset.set(line.offset());
      ((LogLineText) value).setLine(line);
    }
    return line != null;
  }

  @Override
  public LongWritable createKey() {
    return new LongWritable();
  }

  @Override
  public Text createValue() {
    return new LogLineText();
  }

  @Override
  public long getPos() {
    return lines.position();
  }

  @Override
  public float getProgress() throws IOException {
    return lines.progress();
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}

package io.clickcomb.hive.serde;

import io.clickcomb.core.log.LogLine;
import org.apache.hadoop.io.Text;

/**
 * A line's text, for any SerDe, with the file and header that ours also needs. Not part of the
 * public interface.
 */
public final class LogLineText extends Text {
  private LogLine line = new LogLine();

  public void setLine(LogLine next) {
    line = next;
    set(next.text().bytes(), next.text().from(), next.text().length());
  }

  LogLine line() {
    return line;
  }
}

package io.clickcomb.hadoop.source;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;

/** Opens the tables of one kind of source. */
public interface Driver {
  Source open(Configuration conf, TableSettings table) throws IOException;
}

package io.clickcomb.pig;

import static java.util.stream.Collectors.toList;

import io.clickcomb.core.web.TrafficSources;
import io.clickcomb.hadoop.LookupFiles;
import java.util.Objects;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** A tuple of channel, source, medium, campaign, term and content. */
public final class TrafficSource extends EvalFunc<Tuple> {
  private static final String USAGE = "TrafficSource(url, referrer [, own_hosts [, rules_file]])";

  private final LookupFile<TrafficSources> rules =
      new LookupFile<>(USAGE, LookupFiles.TRAFFIC_RULES);

  @Override
  public Schema outputSchema(Schema input) {
    new Arguments(USAGE, input).expect(2, 4).allText();
    return Schemas.tuple(
        "traffic",
        TrafficSources.FIELDS.stream()
            .map(name -> Schemas.field(name, DataType.CHARARRAY))
            .collect(toList()));
  }

  @Override
  public @Nullable Tuple exec(Tuple input) {
    String url = PigValues.text(input, 0);
    if (url == null) {
      return null;
    }
    String file = textOrEmpty(input, 3);
    TrafficSources sources = file.isEmpty() ? TrafficSources.builtIn() : rules.at(file);
    return PigValues.tuple(
        sources.describe(url, textOrEmpty(input, 1), textOrEmpty(input, 2)).toArray(new Object[0]));
  }

  private static String textOrEmpty(Tuple input, int index) {
    return Objects.toString(PigValues.text(input, index), "");
  }
}

package io.clickcomb.pig;

import io.clickcomb.core.web.Addresses;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** The address of the /24 or /48 network, or null for a host name. */
public final class MaskIp extends EvalFunc<String> {

  @Override
  public Schema outputSchema(Schema input) {
    Arguments.plain("MaskIp(ip)", input).expect(1, 1).text(0);
    return Schemas.scalar(DataType.CHARARRAY);
  }

  @Override
  public @Nullable String exec(Tuple input) {
    Object ip = PigValues.field(input, 0);
    return ip == null ? null : Addresses.mask(ip.toString());
  }
}

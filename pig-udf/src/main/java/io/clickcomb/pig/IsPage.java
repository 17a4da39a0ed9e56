package io.clickcomb.pig;

import io.clickcomb.core.web.Pages;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** False for images, styles, scripts and fonts. */
public final class IsPage extends EvalFunc<Boolean> {

  @Override
  public Schema outputSchema(Schema input) {
    Arguments.plain("IsPage(path)", input).expect(1, 1).text(0);
    return Schemas.scalar(DataType.BOOLEAN);
  }

  @Override
  public @Nullable Boolean exec(Tuple input) {
    Object path = PigValues.field(input, 0);
    return path == null ? null : Pages.isPage(path.toString());
  }
}

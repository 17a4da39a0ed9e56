package io.clickcomb.core.log;

import java.util.Locale;
import java.util.function.Function;

/** The formats that have a name. */
enum Preset {
  COMBINED(fields -> apache(Preset.COMBINED_FORMAT, fields)),
  COMMON(fields -> LayoutCompiler.compile(ApacheFormat.read(Preset.COMMON_FORMAT), fields)),
  VHOST_COMBINED(fields -> apache("%v:%p " + Preset.COMBINED_FORMAT, fields)),
  ALB(AwsFormats::applicationLoadBalancer),
  ELB(AwsFormats::classicLoadBalancer),
  S3(AwsFormats::s3),
  CLOUDFRONT(
      fields -> new W3cReader(fields, W3cNames.CLOUDFRONT_FIELDS, W3cNames.CLOUDFRONT_LEAST)),
  W3C(fields -> new W3cReader(fields, W3cNames.IIS_FIELDS, 0)),
  JSON(JsonReader::new);

  private static final String COMMON_FORMAT = "%h %l %u %t \"%r\" %>s %b";
  private static final String COMBINED_FORMAT =
      COMMON_FORMAT + " \"%{Referer}i\" \"%{User-Agent}i\"";

  @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
  final Function<Fields, LineReader> reader;

  Preset(Function<Fields, LineReader> reader) {
    this.reader = reader;
  }

  String presetName() {
    return name().toLowerCase(Locale.ROOT);
  }

  private static LineReader apache(String format, Fields fields) {
    Layout layout = ApacheFormat.read(format);
    layout.mayEndBefore("http_referer", false);
    return LayoutCompiler.compile(layout, fields);
  }
}

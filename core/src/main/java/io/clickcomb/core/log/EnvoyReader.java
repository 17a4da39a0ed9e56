package io.clickcomb.core.log;

import java.time.ZoneOffset;

/** Envoy's default log. It refuses the lines of the oldest Istio, which only add fields to it. */
final class EnvoyReader implements LineReader {
  private final Fields fields;
  private final LineReader envoy;
  private final LineReader istio = ProxyFormats.istioText(new Fields(ZoneOffset.UTC));
  private boolean fromIstio;

  EnvoyReader(Fields fields) {
    this.fields = fields;
    this.envoy = ProxyFormats.envoyText(fields);
  }

  @Override
  public boolean read(LogLine line) {
    boolean fits = envoy.read(line);
    fromIstio = fits && fields.extra.present && istio.read(line);
    return fits && !fromIstio;
  }

  @Override
  public String problem(LogLine line) {
    return fromIstio
        ? "the line has Istio's fields after Envoy's: use the format istio"
        : envoy.problem(line);
  }
}

package io.clickcomb.flume;

import io.clickcomb.core.log.EventIds;
import io.clickcomb.core.log.LogLine;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.security.MessageDigest;
import java.util.Map;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.flume.Event;

/**
 * Gives each event an id. An event that is sent again gets the same id, and two equal lines of a
 * file get different ones.
 */
public final class EventIdInterceptor extends KeepingInterceptor {
  private final boolean appendToBody;
  private final String host;

  private EventIdInterceptor(Settings settings) {
    appendToBody = settings.flag("appendToBody");
    try {
      host =
          settings.has("host")
              ? settings.required("host", String::valueOf)
              : InetAddress.getLocalHost().getHostName();
    } catch (UnknownHostException e) {
      throw settings.wrong("this machine's name does not resolve. Give it in the setting host.");
    }
  }

  @Override
  void change(Event event, byte[] body, Map<String, String> headers) {
    String id = headers.get("id");
    if (id == null || id.isEmpty()) {
      String place =
          String.join(
              "\0",
              headers.getOrDefault("host", host),
              headers.getOrDefault(
                  "file.id", headers.getOrDefault("file", headers.get("basename"))),
              headers.getOrDefault("byteoffset", headers.get("offset")),
              "");
      MessageDigest digest = DigestUtils.updateDigest(DigestUtils.getSha256Digest(), place);
      id = Hex.encodeHexString(digest.digest(body)).substring(0, 32);
      headers.put("id", id);
    }
    if (appendToBody) {
      LogLine line = new LogLine().set(body, 0, body.length);
      if (line.isData()) {
        event.setBody(EventIds.addTo(line.text(), id));
      }
    }
  }

  /** The class that an agent's configuration gives as the interceptor's {@code type}. */
  public static final class Builder extends Maker {
    public Builder() {
      super("EventIdInterceptor", EventIdInterceptor::new, "appendToBody", "host");
    }
  }
}

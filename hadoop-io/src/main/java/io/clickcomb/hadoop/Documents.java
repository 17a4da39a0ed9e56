package io.clickcomb.hadoop;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** Plain objects as JSON, by their fields. */
public final class Documents {
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .setVisibility(PropertyAccessor.ALL, JsonAutoDetect.Visibility.NONE)
          .setVisibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY);

  private Documents() {}

  public static byte[] write(Object value) throws IOException {
    return JSON.writeValueAsBytes(value);
  }

  public static <T> T read(byte[] bytes, int from, Class<T> type) throws IOException {
    return JSON.readValue(bytes, from, bytes.length - from, type);
  }

  /** As one word that no engine escapes, substitutes or splits. */
  public static String pack(Object value) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    JSON.writeValue(new DeflaterOutputStream(bytes), value);
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
  }

  public static <T> T unpack(String word, Class<T> type) throws IOException {
    return JSON.readValue(
        new InflaterInputStream(new ByteArrayInputStream(Base64.getUrlDecoder().decode(word))),
        type);
  }
}

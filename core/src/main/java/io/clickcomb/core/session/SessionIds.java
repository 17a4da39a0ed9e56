package io.clickcomb.core.session;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/**
 * Makes a session's id: the first 32 hex digits of SHA-256 over "visitor|start in epoch ms". With a
 * salt, the hash is HMAC-SHA-256 and the salt is its key.
 */
public final class SessionIds {
  private final UnaryOperator<byte[]> hasher;

  public SessionIds() {
    hasher = DigestUtils.getSha256Digest()::digest;
  }

  SessionIds(String salt) {
    hasher =
        HmacUtils.getInitializedMac(HmacAlgorithms.HMAC_SHA_256, salt.getBytes(UTF_8))::doFinal;
  }

  /** The id, as ASCII bytes. */
  public byte[] of(byte[] visitor, long startMicros) {
    byte[] start = ("|" + Math.floorDiv(startMicros, 1000L)).getBytes(US_ASCII);
    byte[] text = Arrays.copyOf(visitor, visitor.length + start.length);
    System.arraycopy(start, 0, text, visitor.length, start.length);
    return Hex.encodeHexString(Arrays.copyOf(hasher.apply(text), 16)).getBytes(US_ASCII);
  }
}

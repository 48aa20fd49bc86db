package hotplate.net.quic;

import java.security.MessageDigest;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import javax.net.ssl.X509TrustManager;

/** Trusts the one key with a given hash. Names, dates and issuers play no part. */
final class PinnedKey implements X509TrustManager {
  private final byte[] hash;
  private boolean sawAnother;

  PinnedKey(byte[] hash) {
    this.hash = hash.clone();
  }

  /** Whether a host has answered with another key. */
  boolean sawAnother() {
    return sawAnother;
  }

  @Override
  public void checkServerTrusted(X509Certificate[] chain, String authType)
      throws CertificateException {
    if (chain.length == 0 || !MessageDigest.isEqual(hash, HostKey.hash(chain[0]))) {
      sawAnother = true;
      throw new CertificateException("the host's key is not the pinned one");
    }
  }

  @Override
  public void checkClientTrusted(X509Certificate[] chain, String authType)
      throws CertificateException {
    throw new CertificateException("guests have no certificates");
  }

  @Override
  public X509Certificate[] getAcceptedIssuers() {
    return new X509Certificate[0];
  }
}

package hotplate.net.quic;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import javax.security.auth.x500.X500Principal;
import org.wildfly.security.x500.cert.SelfSignedX509CertificateAndSigningKey;

/** A listener's key and self-signed certificate. They are never written to disk. */
record HostKey(PrivateKey privateKey, X509Certificate certificate) {
  static HostKey generate() {
    var made =
        SelfSignedX509CertificateAndSigningKey.builder()
            .setDn(new X500Principal("CN=Hotplate"))
            .setKeyAlgorithmName("EC")
            .setKeySize(256)
            .setSignatureAlgorithmName("SHA256withECDSA")
            .build();
    return new HostKey(made.getSigningKey(), made.getSelfSignedCertificate());
  }

  /** The SHA-256 hash of a certificate's public key. */
  static byte[] hash(X509Certificate certificate) {
    try {
      return MessageDigest.getInstance("SHA-256").digest(certificate.getPublicKey().getEncoded());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}

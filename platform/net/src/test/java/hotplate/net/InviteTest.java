package hotplate.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InviteTest {
  private final Random random = new Random(1);
  private final Invite invite =
      new Invite(
          List.of(Addresses.parse("192.168.1.20:47800"), Addresses.parse("[2001:db8::7]:65535")),
          bytes(32),
          bytes(16));
  private final String text = invite.text();

  private byte[] bytes(int count) {
    var bytes = new byte[count];
    random.nextBytes(bytes);
    return bytes;
  }

  private static void refused(String text, String words) {
    assertThatThrownBy(() -> Invite.parse(text))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining(words);
  }

  @Test
  void isOneWordThatSurvivesBeingPasted() {
    assertThat(text).matches("hotplate1-[0-9a-z]+");
    assertThat(
            List.of(
                text,
                " \"" + text + "\".\r\n",
                "<`" + text + "`>",
                "\u201c" + text.toUpperCase(Locale.ROOT) + "\u201d",
                "Guests join with: hotplate join " + text,
                "Hotplate 2-player? Join me: `" + text + "` See you in 5",
                "> " + text.substring(0, 70) + "\r\n> " + text.substring(70) + "\r\n\r\nAna",
                text.replace('-', '\u2011'),
                text + text,
                text.substring(0, 40) + "\n  \u200b" + text.substring(40)))
        .allSatisfy(pasted -> assertThat(Invite.parse(pasted)).isEqualTo(invite));
  }

  @Test
  void theReleasedInviteIsReadAndWritten() throws IOException {
    String released = ProtocolFixture.line("invite.txt");
    var expected =
        new Invite(
            invite.addresses(),
            ProtocolFixture.keyHash(),
            HexFormat.of().parseHex("f0f1f2f3f4f5f6f7f8f9fafbfcfdfeff"));

    assertThat(Invite.parse(released)).isEqualTo(expected);
    assertThat(expected.text()).isEqualTo(released);
  }

  @Test
  void holdsTheMostAddresses() {
    var full =
        new Invite(
            Collections.nCopies(8, invite.addresses().get(1)), bytes(32), Invite.newSecret());
    assertThat(Invite.parse(full.text())).isEqualTo(full);
  }

  @Test
  void saysWhatIsWrong() {
    for (int length = "hotplate1-".length(); length < text.length(); length++) {
      refused(text.substring(0, length), "cut short");
    }
    refused(text.replace("hotplate1", "hotplate2"), "newer Hotplate");
    refused(text.substring(0, 40) + "aa" + text.substring(40), "mistyped");
    refused(text.substring(0, 90) + " and see you".repeat(9), "copy all of it again");
    refused(
        text + " or " + new Invite(invite.addresses(), bytes(32), bytes(16)).text(),
        "more than one");
    refused("hello", "not an invite");
    refused(text.repeat(100), "too long");
  }

  @Test
  void damageIsRefusedOrChangesNothing() {
    int refusals = 0;
    for (int round = 0; round < 3000; round++) {
      var damaged = new StringBuilder(text);
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        int at = random.nextInt(damaged.length());
        char other = (char) (random.nextBoolean() ? 'a' + random.nextInt(26) : random.nextInt(600));
        switch (random.nextInt(3)) {
          case 0 -> damaged.setCharAt(at, other);
          case 1 -> damaged.insert(at, other);
          default -> damaged.deleteCharAt(at);
        }
      }
      try {
        assertThat(Invite.parse(damaged.toString())).isEqualTo(invite);
      } catch (ProblemException e) {
        refusals++;
      }
    }
    assertThat(refusals).isGreaterThan(2700);
  }

  @ParameterizedTest
  @ValueSource(strings = {"127.0.0.1:7000", "[::1]:7000", "[::]:0", "[2001:db8:0:1::5]:1"})
  void anAddressReadsAsItIsWritten(String address) {
    assertThat(Addresses.text(Addresses.parse(address))).isEqualTo(address);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "7000",
        "127.0.0.1",
        "::1:7000",
        "[:::]:1",
        "1.2.3.256:1",
        "1.2:1",
        "[::1]:65536"
      })
  void aBadAddressIsRefused(String address) {
    assertThatThrownBy(() -> Addresses.parse(address)).isInstanceOf(ProblemException.class);
  }
}

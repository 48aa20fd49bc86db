package hotplate.desktop.doctor;

import hotplate.api.problem.Problem;

/**
 * One line of the doctor's report.
 *
 * @param remedy what to do about it, or empty
 */
record Finding(String topic, Verdict verdict, String text, String remedy) {

  enum Verdict {
    OK,
    /** Something is missing, and Hotplate runs without it. */
    NOTE,
    /** Hotplate cannot run properly until it is mended. */
    FAIL
  }

  static Finding ok(String topic, String text) {
    return new Finding(topic, Verdict.OK, text, "");
  }

  static Finding note(String topic, String text, String remedy) {
    return new Finding(topic, Verdict.NOTE, text, remedy);
  }

  static Finding of(String topic, Verdict verdict, Problem problem) {
    String sentence = new Problem(problem.file(), problem.line(), problem.cause(), "").sentence();
    return new Finding(
        topic, verdict, sentence.substring(0, sentence.length() - 1), problem.remedy());
  }
}

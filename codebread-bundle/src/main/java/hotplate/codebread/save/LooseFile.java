package hotplate.codebread.save;

import hotplate.codebread.content.Source;

/**
 * A ship or shift file that was named on the command line, and is in no pack.
 *
 * @param copy its text as last read, to play from where the file cannot be had
 * @param path its id in the content service; empty if the snapshot is from another machine
 */
public record LooseFile(Source copy, String path) {}

package hotplate.host.run;

import hotplate.api.storage.Folders;
import hotplate.host.bundle.Diagnosis;
import hotplate.host.bundle.Installation;
import hotplate.host.bundle.JarShelf;
import hotplate.host.bundle.Registry;
import hotplate.host.store.SaveFolder;
import java.nio.file.Path;

/**
 * What lasts as long as the process, whichever game is run.
 *
 * @param scratch this process's private folder
 * @param log this process's log file
 */
public record Residents(
    Registry registry,
    Installation installation,
    Diagnosis diagnosis,
    JarShelf shelf,
    Games games,
    Probations probations,
    Notices notices,
    SaveFolder saves,
    Folders folders,
    Path scratch,
    Path log) {}

package hotplate.host.run;

import hotplate.api.storage.Folders;
import hotplate.host.bundle.Diagnosis;
import hotplate.host.bundle.Installation;
import hotplate.host.bundle.JarCopies;
import hotplate.host.bundle.RecordedJars;
import hotplate.host.bundle.Registry;
import hotplate.host.store.MachineId;
import hotplate.host.store.SaveFolder;
import java.nio.file.Path;

/**
 * What lasts as long as the process, whichever game is run.
 *
 * @param scratch this process's private folder
 * @param log this process's log file
 */
public record HostServices(
    Registry registry,
    Installation installation,
    Diagnosis diagnosis,
    JarCopies jars,
    RecordedJars recordedJars,
    Games games,
    SwapTrials trials,
    Notices notices,
    SaveFolder saves,
    MachineId machine,
    Folders folders,
    Path scratch,
    Path log) {}
